/**
 * Words that stand at a place in the picture.
 * @typedef {object} Pin
 * @property {Vec} at
 * @property {string} text
 * @property {string} kind
 * @property {HTMLElement} [row] A click on the pin is a click on this.
 */

// No pin covers another. One that has no room at its place moves aside, and a line leads back.
class Pins {
  constructor() {
    this.layer = one("#pins", HTMLElement);
    this.leaders = one("#leaders path", SVGPathElement);
    /** @type {Map<Pin, HTMLElement>} */
    this.elements = new Map();
  }

  /** @param {Pin} pin */
  elementOf(pin) {
    let element = this.elements.get(pin);
    if (!element) {
      element = document.createElement("span");
      element.className = `pin ${pin.kind}`;
      element.textContent = pin.text;
      element.addEventListener("click", () => pin.row && pin.row.click());
      this.elements.set(pin, element);
    }
    element.classList.toggle("current", pin.row !== undefined && pin.row.classList.contains("current"));
    return element;
  }

  /**
   * @param {Pin[]} pins The earlier get the better spots.
   * @param {Matrix} matrix
   */
  show(pins, matrix) {
    const [height, letterWidth, mostPins] = [19, 7, 300];
    const { clientWidth, clientHeight } = this.layer;
    /** @type {{left: number, top: number, width: number}[]} */
    const taken = [];
    const shown = [];
    let lines = "";
    for (const pin of pins) {
      const [right, upwards, , depth] = transformed(matrix, pin.at);
      if (depth < 0.9 || Math.abs(right) > depth || Math.abs(upwards) > depth || shown.length === mostPins) continue;
      const [x, y] = [((1 + right / depth) * clientWidth) / 2, ((1 - upwards / depth) * clientHeight) / 2];
      const width = Math.min(pin.text.length * letterWidth + 12, clientWidth);
      for (let turn = 0; turn < (pin.row ? 600 : 12); ++turn) {
        // The golden angle spreads the tries evenly.
        const [angle, reach] = [turn * 2.4, 9 * Math.sqrt(turn)];
        const left = clamp(x + 8 + reach * Math.cos(angle), 0, clientWidth - width);
        const top = clamp(y - height - 8 + reach * Math.sin(angle), 0, clientHeight - height);
        if (taken.every((box) => Math.abs(box.top - top) > height || box.left > left + width || left > box.left + box.width)) {
          const element = this.elementOf(pin);
          element.style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px`;
          taken.push({ left, top, width });
          shown.push(element);
          lines += `M${x} ${y}L${clamp(x, left, left + width)} ${top + height / 2}`;
          break;
        }
      }
    }
    this.layer.replaceChildren(...shown);
    this.leaders.setAttribute("d", lines);
  }
}
