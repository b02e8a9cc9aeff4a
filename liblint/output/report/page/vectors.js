/** @typedef {number[]} Vec A place or a direction in the map: x, y and z. */
/** @typedef {number[]} Matrix 4 by 4, column by column. */

/** @type {(a: Vec, b: Vec, times?: number) => Vec} */
const plus = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
/** @type {(a: Vec, b: Vec) => Vec} */
const minus = (a, b) => plus(a, b, -1);
/** @type {(a: Vec, b: Vec, share: number) => Vec} */
const between = (a, b, share) => plus(a, minus(b, a), share);
/** @type {(a: Vec, b: Vec) => number} */
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(a: Vec, b: Vec) => Vec} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
/** @type {(a: Vec, b: Vec) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
/** @type {(a: Vec) => Vec} */
const unit = (a) => plus([0, 0, 0], a, 1 / (Math.hypot(...a) || 1));
/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
/** @type {(degrees: number) => number} */
const radians = (degrees) => (degrees * Math.PI) / 180;

/**
 * From an entity's own space to the map's.
 * @param {{origin: Vec, angles: Vec}} pose
 * @returns {Matrix}
 */
function placement({ origin, angles }) {
  const [sp, sy, sr] = angles.map((angle) => Math.sin(radians(angle)));
  const [cp, cy, cr] = angles.map((angle) => Math.cos(radians(angle)));
  const forward = [cp * cy, cp * sy, -sp];
  const left = [sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, sr * cp];
  return [...forward, 0, ...left, 0, ...cross(forward, left), 0, ...origin, 1];
}

/**
 * With w as a fourth number.
 * @param {Matrix} matrix
 * @param {Vec} point
 */
function transformed(matrix, [x, y, z]) {
  return [0, 1, 2, 3].map((row) => matrix[row] * x + matrix[4 + row] * y + matrix[8 + row] * z + matrix[12 + row]);
}

class Box {
  constructor() {
    this.min = [Infinity, Infinity, Infinity];
    this.max = [-Infinity, -Infinity, -Infinity];
  }

  /** @param {Vec} point */
  add(point) {
    for (let axis = 0; axis < 3; ++axis) {
      this.min[axis] = Math.min(this.min[axis], point[axis]);
      this.max[axis] = Math.max(this.max[axis], point[axis]);
    }
  }

  get centre() {
    return between(this.min, this.max, 0.5);
  }
}
