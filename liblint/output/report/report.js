"use strict";

function makeView(svg) {
  const box = svg.viewBox.baseVal;
  const whole = { x: box.x, y: box.y, width: box.width, height: box.height };
  const readout = svg.parentElement.querySelector("output");
  const pointAt = (event) => new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
  let grabbed = null;

  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    const factor = Math.min(Math.max(Math.exp(Math.sign(event.deltaY) / 5), 64 / box.width), (4 * whole.width) / box.width);
    const point = pointAt(event);
    box.x = point.x + (box.x - point.x) * factor;
    box.y = point.y + (box.y - point.y) * factor;
    box.width *= factor;
    box.height *= factor;
  }, { passive: false });
  svg.addEventListener("pointerdown", (event) => {
    grabbed = pointAt(event);
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    const point = pointAt(event);
    readout.textContent = `${Math.round(point.x)} ${Math.round(-point.y)}`;
    if (grabbed) {
      box.x += grabbed.x - point.x;
      box.y += grabbed.y - point.y;
    }
  });
  svg.addEventListener("lostpointercapture", () => { grabbed = null; });
  svg.addEventListener("dblclick", () => Object.assign(box, whole));

  return {
    highlight(finding) {
      for (const spot of svg.querySelectorAll(".spot")) {
        const chosen = spot.classList.toggle("chosen", spot.dataset.finding === finding);
        const x = Number(spot.dataset.x);
        const y = Number(spot.dataset.y);
        if (chosen && (x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height)) {
          box.x = x - box.width / 2;
          box.y = y - box.height / 2;
        }
      }
    },
  };
}

const views = [...document.querySelectorAll("#views svg")].map(makeView);
const buttons = [...document.querySelectorAll(".finding")];

for (const button of buttons) {
  button.addEventListener("click", () => {
    const chosen = button.getAttribute("aria-pressed") === "true" ? null : button;
    buttons.forEach((other) => other.setAttribute("aria-pressed", String(other === chosen)));
    views.forEach((view) => view.highlight(chosen?.dataset.finding));
  });
}
