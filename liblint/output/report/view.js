// One picture of the map, which can be zoomed and moved. A point is [x, y, z] in the map.
class View {
  static roomSize = 768;
  static headroom = 72;
  static storey = 128;

  #svg;
  #axes;
  #whole;
  #labels;
  #spots = document.createElementNS("http://www.w3.org/2000/svg", "g");
  #pointers = new Map();
  // What is in view: a centre, and the units of the map that the shorter side shows. Null for the whole map.
  #window = null;

  constructor(figure) {
    const axis = (name) => figure.dataset[name].split(" ").map(Number);
    this.#axes = { right: axis("right"), up: axis("up"), near: axis("near") };
    this.#svg = figure.querySelector("svg");
    const { x, y, width, height } = this.#svg.viewBox.baseVal;
    this.#whole = { x: x + width / 2, y: y + height / 2, width, height };
    this.#labels = [...this.#svg.querySelectorAll("text")];
    this.#svg.append(this.#spots);

    const caption = figure.querySelector("figcaption");
    caption.append(document.querySelector("#view-buttons").content.cloneNode(true));
    caption.addEventListener("click", (event) => this.#press(event.target.value));
    figure.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.#press(event.key)) event.preventDefault();
    });
    this.#listenToPointers(figure.querySelector("output"));
    new ResizeObserver(() => this.#draw()).observe(this.#svg);
  }

  // Marks the points, and zooms to `current`. With none, it shows the whole map.
  show(points, current) {
    this.#spots.replaceChildren(...points.map((point) => this.#spotAt(point, point === current)));
    this.#fadeAround(current);
    this.#window = current ? { x: this.#along("right", current), y: -this.#along("up", current), span: View.roomSize } : null;
    this.#draw();
  }

  // Fades what would hide the point, and from above the marks of other floors. With no point, nothing is faded.
  #fadeAround(point) {
    const depth = point ? this.#along("near", point) : NaN;
    for (const band of this.#svg.querySelectorAll("[data-depth]")) {
      band.classList.toggle("in-front", Number(band.dataset.depth) > depth + View.headroom);
    }
    for (const mark of this.#svg.querySelectorAll("[data-heights]")) {
      const [lowest, highest] = mark.dataset.heights.split(" ").map(Number);
      mark.classList.toggle("other-floor", lowest > depth + View.storey || highest < depth - View.storey);
    }
  }

  #along(axis, point) {
    return point.reduce((sum, part, index) => sum + part * this.#axes[axis][index], 0);
  }

  #spotAt(point, isCurrent) {
    const spot = document.createElementNS(this.#svg.namespaceURI, "g");
    const [x, y] = [this.#along("right", point), -this.#along("up", point)];
    spot.classList.add("spot");
    spot.classList.toggle("current", isCurrent);
    spot.innerHTML = `<path class="halo" d="M${x} ${y}h0"/><path d="M${x} ${y}h0"/>`;
    return spot;
  }

  // The size in pixels, what is in view, and the units of the map for one pixel.
  #measure() {
    const { left, top, width, height } = this.#svg.getBoundingClientRect();
    const side = Math.min(width, height);
    const wholeSpan = side * Math.max(this.#whole.width / width, this.#whole.height / height);
    const { x, y, span } = this.#window ?? { ...this.#whole, span: wholeSpan };
    return { left, top, width, height, x, y, span, wholeSpan, unit: span / side };
  }

  #draw() {
    const { x, y, width, height, unit } = this.#measure();
    if (width === 0 || height === 0) return;
    const [left, top] = [x - (width * unit) / 2, y - (height * unit) / 2];
    this.#svg.setAttribute("viewBox", `${left} ${top} ${width * unit} ${height * unit}`);
    this.#placeLabels(left, top, width, height, unit);
  }

  // Labels keep their size on the screen. One that would cover another shows only once there is room.
  #placeLabels(left, top, width, height, unit) {
    const [fontSize, lineHeight, letterWidth] = [12, 15, 6.5];
    const placed = [];
    for (const label of this.#labels) {
      const x = (label.x.baseVal[0].value - left) / unit;
      const y = (label.y.baseVal[0].value - top) / unit;
      const length = label.textContent.length * letterWidth;
      const endsAtPoint = x + length > width && x > width / 2;
      const start = endsAtPoint ? x - length : x;
      const isClear = (other) => Math.abs(other.y - y) > lineHeight || other.end < start || other.start > start + length;
      const hasRoom = x >= 0 && x <= width && y >= 0 && y <= height && placed.every(isClear);
      label.style.display = hasRoom ? "" : "none";
      if (hasRoom) {
        label.style.fontSize = `${fontSize * unit}px`;
        label.style.textAnchor = endsAtPoint ? "end" : "start";
        placed.push({ start, end: start + length, y });
      }
    }
  }

  #moveBy(pixelsRight, pixelsDown) {
    const { x, y, span, unit } = this.#measure();
    this.#window = { x: x + pixelsRight * unit, y: y + pixelsDown * unit, span };
    this.#draw();
  }

  // A factor above 1 shows more of the map. What is under the pointer stays there.
  #zoomBy(factor, pointer) {
    const now = this.#measure();
    const span = Math.min(Math.max(now.span * factor, 64), Math.max(4 * now.wholeSpan, View.roomSize));
    const fixed = pointer ? this.#positionOf(pointer) : now;
    const kept = span / now.span;
    this.#window = { x: fixed.x + (now.x - fixed.x) * kept, y: fixed.y + (now.y - fixed.y) * kept, span };
    this.#draw();
  }

  #positionOf({ clientX, clientY }) {
    const { left, top, width, height, x, y, unit } = this.#measure();
    return { x: x + (clientX - left - width / 2) * unit, y: y + (clientY - top - height / 2) * unit };
  }

  #fit() {
    this.#fadeAround(null);
    this.#window = null;
    this.#draw();
  }

  // False for a key that means nothing here.
  #press(key) {
    const step = 80;
    const action = new Map([
      ["+", () => this.#zoomBy(1 / 1.5)],
      ["=", () => this.#zoomBy(1 / 1.5)],
      ["-", () => this.#zoomBy(1.5)],
      ["0", () => this.#fit()],
      ["ArrowLeft", () => this.#moveBy(-step, 0)],
      ["ArrowRight", () => this.#moveBy(step, 0)],
      ["ArrowUp", () => this.#moveBy(0, -step)],
      ["ArrowDown", () => this.#moveBy(0, step)],
    ]).get(key);
    action?.();
    return action !== undefined;
  }

  // The middle of the fingers that are down, and how far apart the first two are.
  #grip() {
    const [first, second = first] = this.#pointers.values();
    return {
      clientX: (first.clientX + second.clientX) / 2,
      clientY: (first.clientY + second.clientY) / 2,
      spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY),
    };
  }

  #listenToPointers(readout) {
    const svg = this.#svg;
    svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
      // A pinch on a trackpad comes as a small turn of the wheel with Ctrl.
      const rate = event.ctrlKey ? 0.01 : 0.002;
      this.#zoomBy(Math.exp(Math.min(Math.max(pixels * rate, -0.5), 0.5)), event);
    }, { passive: false });
    svg.addEventListener("pointerdown", (event) => {
      this.#pointers.set(event.pointerId, event);
      svg.setPointerCapture(event.pointerId);
    });
    svg.addEventListener("pointermove", (event) => {
      const position = this.#positionOf(event);
      readout.textContent = `${Math.round(position.x)} ${Math.round(-position.y)}`;
      if (!this.#pointers.has(event.pointerId)) return;
      const before = this.#grip();
      this.#pointers.set(event.pointerId, event);
      const after = this.#grip();
      this.#moveBy(before.clientX - after.clientX, before.clientY - after.clientY);
      if (before.spread > 0 && after.spread > 0) this.#zoomBy(before.spread / after.spread, after);
    });
    for (const end of ["pointerup", "pointercancel"]) {
      svg.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    svg.addEventListener("dblclick", () => this.#fit());
  }
}
