const headroom = 80;

/** @param {string} text Such as "0 0 36". */
function pointOf(text) {
  return text.split(" ").map(Number);
}

/**
 * @param {HTMLElement} row
 * @param {string} kind
 * @returns {Pin[]}
 */
function pinsOf(row, kind) {
  const { at = "", also = "", pin = "" } = row.dataset;
  return [at, ...also.split(",")].filter(Boolean).map((place) => ({ at: pointOf(place), text: pin, kind, row }));
}

// The picture of the map, and what is shown in it now.
class Viewer {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {MapData} map
   */
  constructor(gl, map) {
    this.gl = gl;
    this.map = map;
    this.canvas = one("canvas", HTMLCanvasElement);
    this.modes = one("#mode", HTMLSelectElement);
    this.cut = one("#cut", HTMLInputElement);
    this.alone = one("#alone", HTMLInputElement);
    this.clock = one("#clock", HTMLInputElement);
    this.extent = extentOf(map);
    this.bounds = new Box();
    this.extent.forEach((point) => this.bounds.add(point));
    this.storeys = storeysOf(map);
    this.camera = new Camera(this.bounds);
    this.tour = new Tour(map);
    this.terrain = new Terrain(gl, map);
    this.painter = new MarkPainter(gl);
    this.pins = new Pins();
    this.kinds = all("#legend .key").map((key) => {
      const box = one("input", HTMLInputElement, key);
      const marks = map.marks.filter((mark) => mark.kind === box.value);
      const labels = marks.map((mark) => ({ at: mark.points[mark.points.length - 1], text: mark.label, kind: mark.kind }));
      return { key, box, marks, labels, shapes: new Shapes(gl).set(marks, this.bounds) };
    });
    this.stepPins = all("#route [data-pin]").flatMap((row) => pinsOf(row, "step"));
    /** @type {Pin[]} */
    this.chosenPins = [];
    this.spots = new Shapes(gl);
    /** @type {Vec | null} */
    this.place = null;
    this.time = 0;
    this.isPlaying = false;
    this.lastFrame = 0;
    this.isWaiting = false;

    [this.cut.min, this.cut.max] = [Math.floor(this.bounds.min[2]), Math.ceil(this.bounds.max[2]) + headroom].map(String);
    this.clock.max = String(this.tour.duration);
    one("#playing", HTMLElement).hidden = this.tour.duration === 0;
    this.modes.value = "orbit";
    this.clock.value = "0";
    this.measure();
    this.fit();
  }

  measure() {
    const { canvas } = this;
    const inPixels = (/** @type {number} */ size) => Math.max(Math.round(size * devicePixelRatio), 1);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map(inPixels);
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    this.camera.aspect = width / height;
  }

  fit() {
    this.setMode(this.camera.mode === "fly" ? "orbit" : this.camera.mode);
    [this.camera.yaw, this.camera.pitch] = [60, -50];
    this.place = null;
    this.alone.checked = false;
    // The brushes of a source have outsides, so its roof is taken off.
    const spawn = this.map.isSource ? this.map.marks.find((mark) => mark.kind === "spawn") : undefined;
    this.cut.value = spawn ? String(spawn.points[0][2] + headroom) : this.cut.max;
    this.camera.fit(this.extent.map(([x, y, z]) => [x, y, Math.min(z, this.cut.valueAsNumber)]));
  }

  /** @param {ViewMode} mode */
  setMode(mode) {
    const { camera } = this;
    const eye = camera.eye;
    const wasFlying = camera.mode === "fly";
    if (mode !== "fly") this.setPlaying(false);
    camera.mode = this.modes.value = mode;
    if (wasFlying && mode !== "fly") {
      [camera.target, camera.pitch, camera.distance] = [eye, -50, 900];
      this.cut.value = String(eye[2] + headroom / 2);
    } else if (!wasFlying && mode === "fly") {
      this.cut.value = this.cut.max;
      this.alone.checked = false;
    }
    this.redraw();
  }

  /** @param {number} way 1 for the next above, and -1 for the next below. */
  goToStorey(way) {
    const cuts = [...this.storeys.map((height) => height + headroom), Number(this.cut.max)];
    const further = cuts.filter((cut) => (cut - this.cut.valueAsNumber) * way > 0);
    if (further.length > 0) this.cut.value = String(way > 0 ? Math.min(...further) : Math.max(...further));
  }

  /**
   * @param {HTMLElement[]} rows The places of a card.
   * @param {HTMLElement | undefined} current
   */
  show(rows, current) {
    const isRoute = current !== undefined && current.closest("#route") !== null;
    const marked = isRoute ? [current] : rows;
    this.chosenPins = isRoute ? [] : rows.filter((row) => row.dataset.pin).flatMap((row) => pinsOf(row, "chosen"));
    /** @type {Mark[]} */
    const marks = marked.flatMap((row) => pinsOf(row, "")).map(({ at, row }) => {
      const size = row === current ? 14 : 8;
      return { kind: "", shape: "box", points: [plus(at, [-1, -1, -1], size), plus(at, [1, 1, 1], size)], label: "" };
    });
    this.spots.set(marks, this.bounds);
    if (current) {
      const time = current.dataset.time;
      const staysOnFoot = this.camera.mode === "fly" && time !== undefined;
      this.goToTime(Number(time || 0), staysOnFoot);
      if (!staysOnFoot) this.lookAt(pinsOf(current, "")[0].at);
    }
    this.redraw();
  }

  /**
   * From a side where nothing is in the way, with what is above it cut off.
   * @param {Vec} place
   */
  lookAt(place) {
    const { camera } = this;
    const reach = 900;
    this.setMode(camera.isFlat ? camera.mode : "orbit");
    [camera.target, camera.distance, this.place] = [place, reach, place];
    this.cut.value = String(place[2] + headroom);
    if (camera.isFlat) return;
    const firstYaw = camera.yaw;
    for (const room of [headroom, 16]) {
      const isHidden = hidingTest(this.map, place, reach, place[2] + room);
      for (const pitch of [-50, -70, -89]) {
        for (let turn = 0; turn < 360; turn += 45) {
          [camera.yaw, camera.pitch] = [firstYaw + turn, pitch];
          if (!isHidden(camera.eye)) {
            this.cut.value = String(place[2] + room);
            return;
          }
        }
      }
    }
    [camera.yaw, camera.pitch] = [firstYaw, -50];
  }

  /**
   * @param {number} time
   * @param {boolean} isOnFoot The view is then the player's.
   * @param {number} turning The share of the way to where they look.
   */
  goToTime(time, isOnFoot, turning = 1) {
    const { camera, tour } = this;
    this.time = clamp(time, 0, tour.duration);
    this.clock.value = String(this.time);
    if (!isOnFoot || tour.duration === 0) return;
    this.setMode("fly");
    const yaw = tour.yawAt(this.time);
    if (yaw !== null) camera.yaw += (((((yaw - camera.yaw) % 360) + 540) % 360) - 180) * turning;
    camera.pitch += (-6 - camera.pitch) * turning;
    camera.standAt(tour.eyesAt(this.time));
    const next = all("#route [data-done]").find((row) => Number(row.dataset.done) >= this.time);
    one("#chosen [role=status]", HTMLElement).textContent = next ? `Next: ${next.textContent}` : "The walk ends here.";
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying && this.tour.duration > 0;
    one("#play", HTMLElement).textContent = this.isPlaying ? "Pause" : "Play";
    this.lastFrame = performance.now();
    if (this.isPlaying) this.goToTime(this.time < this.tour.duration ? this.time : 0, true);
  }

  redraw() {
    if (this.isWaiting) return;
    this.isWaiting = true;
    requestAnimationFrame(() => {
      this.isWaiting = false;
      if (this.isPlaying) {
        const seconds = Math.min((performance.now() - this.lastFrame) / 1000, 0.5);
        this.lastFrame = performance.now();
        this.goToTime(this.time + seconds, true, Math.min(4 * seconds, 1));
        if (this.time >= this.tour.duration) this.setPlaying(false);
      }
      this.draw();
    });
  }

  /** @returns {Sight} */
  sight() {
    const { camera, place, cut } = this;
    const top = cut.value === cut.max && !this.alone.checked ? 1e9 : cut.valueAsNumber;
    // From the side, what lies before the chosen place is left out too.
    const forward = camera.axes.forward;
    const wall = place && camera.mode === "side" ? [...forward, 32 - dot(forward, place)] : [0, 0, 0, 1];
    return { matrix: camera.matrix, heights: [this.alone.checked ? top - 2 * headroom : -1e9, top], wall };
  }

  /** @param {Mark} mark */
  moved(mark) {
    const pose = mark.follows ? this.tour.poseOf(mark.follows.entity, this.time) : null;
    if (!pose || !mark.follows) return mark;
    const matrix = placement({ origin: pose.origin, angles: [0, pose.angles[1], 0] });
    return { ...mark, points: [transformed(matrix, mark.follows.local).slice(0, 3)] };
  }

  draw() {
    const { gl, canvas, camera, painter } = this;
    this.measure();
    const sight = this.sight();
    const [red, green, blue] = rgbOf(getComputedStyle(canvas).backgroundColor);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.enable(gl.DEPTH_TEST);
    gl.depthMask(true);
    gl.clearColor(red, green, blue, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.terrain.draw(sight, (thing) => (this.map.isSource ? null : this.tour.poseOf(thing.entity, this.time)) || thing.start);

    const isFlying = camera.mode === "fly";
    const pins = this.chosenPins.length > 0 ? [] : [...this.stepPins];
    const layers = [];
    for (const { key, marks, labels, shapes } of this.kinds.filter(({ box }) => box.checked)) {
      const now = marks.map((mark) => this.moved(mark));
      if (marks.some((mark) => mark.follows)) shapes.set(now, this.bounds);
      layers.push({ shapes, style: MarkPainter.styleOf(key), hiddenOpacity: isFlying ? 0 : 0.25 });
      now.forEach(({ points }, at) => (labels[at].at = points[points.length - 1]));
      pins.push(...labels.filter(({ text }) => text !== ""));
    }
    const spotStyle = MarkPainter.styleOf(one("#spot-key", HTMLElement));
    painter.draw(sight, [...layers, { shapes: this.spots, style: spotStyle, hiddenOpacity: isFlying ? 0 : 0.45 }]);

    const [bottom, top] = sight.heights;
    const eye = camera.eye;
    const isShown = (/** @type {Pin} */ { at }) => at[2] >= bottom && at[2] <= top + 48 && (!isFlying || distance(at, eye) < 512);
    this.pins.show([...this.chosenPins, ...pins.filter(isShown)], sight.matrix);
    one("#height", HTMLElement).textContent = top < 1e9 ? `z ${top}` : "all";
    one("#position", HTMLElement).textContent = (isFlying ? eye : camera.target).map(Math.round).join(" ");
  }
}

/** @param {string} why */
function showNoPicture(why) {
  one("#no-picture", HTMLElement).textContent = `There is no picture, since ${why}.`;
  document.body.classList.add("plain");
}

/** @returns {Promise<Viewer | null>} */
async function startViewer() {
  const canvas = one("canvas", HTMLCanvasElement);
  // The picture is kept, so that it can be saved or printed.
  const gl = canvas.getContext("webgl2", { alpha: false, preserveDrawingBuffer: true });
  if (!gl) {
    showNoPicture("this browser has no WebGL 2, or has it switched off");
    return null;
  }
  canvas.addEventListener("webglcontextlost", () => showNoPicture("the browser has stopped WebGL; load the page again"));
  document.body.classList.remove("plain");
  try {
    const viewer = new Viewer(gl, await readMapData());
    listenToControls(viewer);
    return viewer;
  } catch (error) {
    showNoPicture(`this browser could not draw it (${error})`);
    return null;
  }
}

const startedViewer = startViewer();
