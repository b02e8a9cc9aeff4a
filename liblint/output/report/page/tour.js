/**
 * The last one whose time has come, or else the first.
 * @param {{time: number}[]} list
 * @param {number} time
 */
function indexAt(list, time) {
  let [low, high] = [0, list.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    [low, high] = list[middle].time <= time ? [middle, high] : [low, middle - 1];
  }
  return low;
}

// Where the walked player, and all that moves, is at each time.
class Tour {
  /** @param {MapData} map */
  constructor({ path, tracks }) {
    this.path = path;
    this.tracks = tracks;
    this.duration = path.length > 1 ? path[path.length - 1].time : 0;
  }

  /** @param {number} at */
  isALeap(at) {
    return at >= this.path.length || this.path[at].by === "teleport" || this.path[at].by === "spawn";
  }

  /** @param {number} time */
  eyesAt(time) {
    const at = indexAt(this.path, time);
    const [from, to] = [this.path[at], this.path[at + 1]];
    if (this.isALeap(at + 1) || to.time <= from.time) return from.eyes;
    return between(from.eyes, to.eyes, clamp((time - from.time) / (to.time - from.time), 0, 1));
  }

  /**
   * Towards where the player will soon be, in degrees. Null where they go nowhere.
   * @param {number} time
   */
  yawAt(time) {
    const eyes = this.eyesAt(time);
    let way = [0, 0, 0];
    for (let at = indexAt(this.path, time) + 1; !this.isALeap(at) && Math.hypot(way[0], way[1]) < 96; ++at) {
      way = minus(this.path[at].eyes, eyes);
    }
    return Math.hypot(way[0], way[1]) < 8 ? null : (Math.atan2(way[1], way[0]) * 180) / Math.PI;
  }

  /**
   * Null for one that stays as it starts.
   * @param {number} entity
   * @param {number} time
   * @returns {Pose | null}
   */
  poseOf(entity, time) {
    const track = this.tracks[entity];
    if (!track || time <= 0) return null;
    const at = indexAt(track, time);
    const [from, to] = [track[at], track[at + 1] || track[at]];
    const share = to.time > from.time ? clamp((time - from.time) / (to.time - from.time), 0, 1) : 0;
    return { ...from, origin: between(from.origin, to.origin, share), angles: between(from.angles, to.angles, share) };
  }
}
