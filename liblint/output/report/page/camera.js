/** @typedef {"orbit" | "top" | "side" | "fly"} ViewMode */

// It looks at a target from a distance. In flight it turns about its eye, and otherwise about that target.
class Camera {
  /** @param {Box} bounds */
  constructor(bounds) {
    this.bounds = bounds;
    /** @type {ViewMode} */
    this.mode = "orbit";
    this.target = bounds.centre;
    this.distance = 1;
    this.yaw = 60;
    this.pitch = -50;
    this.aspect = 1;
  }

  get isFlat() {
    return this.mode === "top" || this.mode === "side";
  }

  get axes() {
    const isLongInY = this.bounds.max[1] - this.bounds.min[1] > 1.5 * (this.bounds.max[0] - this.bounds.min[0]);
    const flat = this.mode === "top" ? [90, -90] : [isLongInY ? 180 : 90, 0];
    const [yaw, pitch] = (this.isFlat ? flat : [this.yaw, this.pitch]).map(radians);
    const forward = [Math.cos(pitch) * Math.cos(yaw), Math.cos(pitch) * Math.sin(yaw), Math.sin(pitch)];
    const right = [Math.sin(yaw), -Math.cos(yaw), 0];
    return { forward, right, up: cross(right, forward) };
  }

  get eye() {
    return plus(this.target, this.axes.forward, -this.distance);
  }

  // Half of the view's height, for each unit of distance. The shorter side of the view has a fixed angle.
  get spread() {
    return (this.mode === "fly" ? 0.7 : 0.4) / Math.min(this.aspect, 1);
  }

  get matrix() {
    const { forward, right, up } = this.axes;
    const eye = this.eye;
    const far = distance(eye, this.bounds.centre) + distance(this.bounds.min, this.bounds.max) + 1024;
    const near = this.mode === "fly" ? 4 : this.distance / 50;
    /** @type {(axis: Vec, scale: number, shift?: number) => number[]} */
    const row = (axis, scale, shift = 0) => [...plus([0, 0, 0], axis, scale), shift - dot(axis, eye) * scale];
    const scale = 1 / (this.spread * (this.isFlat ? this.distance : 1));
    const depth = this.isFlat
      ? [row(forward, 1 / far), [0, 0, 0, 1]]
      : [row(forward, (far + near) / (far - near), (-2 * far * near) / (far - near)), row(forward, 1)];
    const rows = [row(right, scale / this.aspect), row(up, scale), ...depth];
    return [0, 1, 2, 3].flatMap((column) => rows.map((numbers) => numbers[column]));
  }

  /** @param {Vec[]} points */
  fit(points) {
    const { forward, right, up } = this.axes;
    const seen = new Box();
    points.forEach((point) => seen.add([dot(point, right), dot(point, up), dot(point, forward)]));
    const [across, upwards, ahead] = seen.centre;
    this.target = plus(plus(plus([0, 0, 0], right, across), up, upwards), forward, ahead);
    this.distance = 64;
    for (const point of points) {
      const way = minus(point, this.target);
      const aside = 1.05 * Math.max(Math.abs(dot(way, right)) / this.aspect, Math.abs(dot(way, up)));
      this.distance = Math.max(this.distance, aside / this.spread - (this.isFlat ? 0 : dot(way, forward)));
    }
  }

  /** @param {Vec} eye */
  standAt(eye) {
    this.target = plus(eye, this.axes.forward, this.distance);
  }

  /**
   * @param {number} left In degrees.
   * @param {number} upwards
   */
  turn(left, upwards) {
    const eye = this.eye;
    this.yaw += left;
    this.pitch = clamp(this.pitch + upwards, -89, 89);
    if (this.mode === "fly") this.standAt(eye);
  }

  /**
   * @param {number} right In heights of the view.
   * @param {number} upwards
   */
  pan(right, upwards) {
    const height = 2 * this.spread * (this.mode === "fly" ? 256 : this.distance);
    this.target = plus(plus(this.target, this.axes.right, right * height), this.axes.up, upwards * height);
  }

  /**
   * As in an editor.
   * @param {number} ahead In steps.
   * @param {number} right
   * @param {number} upwards
   */
  move(ahead, right, upwards) {
    const step = this.mode === "fly" ? 32 : this.distance / 12;
    const axes = this.axes;
    const level = this.isFlat ? axes.up : cross([0, 0, 1], axes.right);
    const way = plus(plus([0, 0, upwards], this.mode === "fly" ? axes.forward : level, ahead), axes.right, right);
    this.target = plus(this.target, way, step);
  }

  /**
   * A factor above 1 shows more of the map. What is under the pointer stays there.
   * @param {number} factor
   * @param {number[]} pointer From the middle, in heights of the view.
   */
  zoom(factor, [right, upwards] = [0, 0]) {
    if (this.mode === "fly") {
      this.move(-8 * Math.log(factor), 0, 0);
      return;
    }
    const next = clamp(this.distance * factor, 32, 8 * distance(this.bounds.min, this.bounds.max) + 1024);
    const kept = 1 - next / this.distance;
    this.pan(right * kept, upwards * kept);
    this.distance = next;
  }
}
