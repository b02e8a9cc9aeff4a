/**
 * Each key, which is also the value of a button.
 * @param {Viewer} viewer
 * @returns {Map<string, (pans: boolean) => void>}
 */
function actionsOf(viewer) {
  const camera = viewer.camera;
  /** @type {(right: number, upwards: number) => (pans: boolean) => void} */
  const arrow = (right, upwards) => (pans) => {
    if (pans || camera.isFlat) camera.pan(right / 8, upwards / 8);
    else if (camera.mode === "fly") camera.turn(-10 * right, 10 * upwards);
    else camera.turn(15 * right, -10 * upwards);
  };
  return new Map([
    ["arrowleft", arrow(-1, 0)],
    ["arrowright", arrow(1, 0)],
    ["arrowup", arrow(0, 1)],
    ["arrowdown", arrow(0, -1)],
    ["w", () => camera.move(1, 0, 0)],
    ["s", () => camera.move(-1, 0, 0)],
    ["a", () => camera.move(0, -1, 0)],
    ["d", () => camera.move(0, 1, 0)],
    ["e", () => camera.move(0, 0, 1)],
    ["q", () => camera.move(0, 0, -1)],
    ["+", () => camera.zoom(1 / 1.5)],
    ["=", () => camera.zoom(1 / 1.5)],
    ["-", () => camera.zoom(1.5)],
    ["0", () => viewer.fit()],
    ["1", () => viewer.setMode("orbit")],
    ["2", () => viewer.setMode("top")],
    ["3", () => viewer.setMode("side")],
    ["4", () => viewer.setMode("fly")],
    ["pageup", () => viewer.goToStorey(1)],
    ["pagedown", () => viewer.goToStorey(-1)],
    ["f", () => viewer.alone.click()],
    [" ", () => viewer.setPlaying(!viewer.isPlaying)],
  ]);
}

/** @param {Viewer} viewer */
function listenToKeys(viewer) {
  const actions = actionsOf(viewer);
  /** @type {(key: string, pans: boolean) => boolean} */
  const press = (key, pans) => {
    const action = actions.get(key.toLowerCase());
    if (action) action(pans);
    viewer.redraw();
    return action !== undefined;
  };
  one("#tools", HTMLElement).addEventListener("click", (event) => {
    const button = around(event, "button");
    if (button instanceof HTMLButtonElement) press(button.value, event.shiftKey);
  });
  viewer.canvas.addEventListener("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && press(event.key, event.shiftKey)) event.preventDefault();
  });
  /** @type {HTMLElement | null} */
  let left = null;
  document.addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() !== "v" || event.ctrlKey || event.metaKey || around(event, "[type=search], select")) return;
    const isInView = document.activeElement === viewer.canvas;
    const next = isInView ? left : viewer.canvas;
    if (!isInView && document.activeElement instanceof HTMLElement) left = document.activeElement;
    if (next) next.focus();
  });
}

/** @param {Viewer} viewer */
function listenToPointers(viewer) {
  const { canvas, camera } = viewer;
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {(pointer: {clientX: number, clientY: number}) => number[]} */
  const fromMiddle = ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [(clientX - left - width / 2) / height, (top + height / 2 - clientY) / height];
  };
  // The middle of the fingers that are down, and how far apart the first two are.
  const grip = () => {
    const fingers = [...pointers.values()].map(fromMiddle);
    const [first, second] = [fingers[0], fingers[1] || fingers[0]];
    const spread = Math.hypot(first[0] - second[0], first[1] - second[1]);
    return { middle: [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2], spread };
  };
  const turnWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
    // A pinch on a trackpad comes as a small turn of the wheel with Ctrl.
    camera.zoom(Math.exp(clamp(pixels * (event.ctrlKey ? 0.01 : 0.002), -0.5, 0.5)), fromMiddle(event));
    viewer.redraw();
  };
  one("#picture", HTMLElement).addEventListener("wheel", turnWheel, { passive: false });
  canvas.addEventListener("pointerdown", (event) => {
    pointers.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, event);
    const after = grip();
    const [right, upwards] = [after.middle[0] - before.middle[0], after.middle[1] - before.middle[1]];
    if (camera.isFlat || pointers.size > 1 || event.shiftKey || event.buttons > 1) camera.pan(-right, -upwards);
    else camera.turn(-180 * right, 180 * upwards);
    if (before.spread > 0 && after.spread > 0) camera.zoom(before.spread / after.spread, after.middle);
    viewer.redraw();
  });
  canvas.addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("dblclick", () => viewer.fit());
}

/** @param {Viewer} viewer */
function listenToControls(viewer) {
  listenToKeys(viewer);
  listenToPointers(viewer);
  viewer.modes.addEventListener("change", () => viewer.setMode(/** @type {ViewMode} */ (viewer.modes.value)));
  viewer.clock.addEventListener("input", () => viewer.goToTime(viewer.clock.valueAsNumber, true));
  one("#view", HTMLElement).addEventListener("input", () => viewer.redraw());
  one("#legend", HTMLElement).addEventListener("input", () => viewer.redraw());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => viewer.redraw());
  new ResizeObserver(() => viewer.redraw()).observe(viewer.canvas);
}
