// What picture.cpp has put into the page.

/** @typedef {{time: number, origin: Vec, angles: Vec, isThere: boolean}} Pose */
/** @typedef {{entity: number, firstFace: number, faces: number, opacity: number, glows: boolean, start: Pose}} Thing */
/** @typedef {{size: number[], fullSize: number[], isMasked: boolean, isLiquid: boolean, isMissing: boolean}} Skin */
/** @typedef {{time: number, eyes: Vec, by: string}} TourPoint */
/**
 * @typedef {object} Mark
 * @property {string} kind
 * @property {"box" | "arrow" | "disc" | "floors"} shape
 * @property {Vec[]} points
 * @property {string} label
 * @property {number} [radius] 0 for a disc without an edge.
 * @property {{entity: number, local: Vec}} [follows]
 */
/**
 * @typedef {object} MapFacts
 * @property {number} numbers
 * @property {boolean} isSource
 * @property {Skin[]} skins
 * @property {Thing[]} things The world is the first.
 * @property {Mark[]} marks
 * @property {TourPoint[]} path
 * @property {Record<number, Pose[] | undefined>} tracks By entity.
 */
/**
 * @typedef {object} Face
 * @property {number} skin
 * @property {Vec[]} corners Clockwise from the front.
 * @property {Vec} normal
 * @property {Float32Array} axes
 * @property {{width: number, height: number, left: number, top: number, samples: Uint8Array}} light
 */
/** @typedef {MapFacts & {faces: Face[], images: {pixels: Uint8Array, palette: Uint8Array}[]}} MapData */

/** @param {Vec[]} corners */
function areaOf(corners) {
  let twice = [0, 0, 0];
  for (let at = 2; at < corners.length; ++at) {
    twice = plus(twice, cross(minus(corners[at], corners[0]), minus(corners[at - 1], corners[0])));
  }
  return plus([0, 0, 0], twice, 0.5);
}

/** @param {string} base64 */
async function inflated(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
  const stream = /** @type {ReadableStream<Uint8Array>} */ (new Response(bytes).body);
  return new Response(stream.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** @returns {Promise<MapData>} */
async function readMapData() {
  /** @type {MapFacts} */
  const facts = JSON.parse(one("#map-facts", HTMLScriptElement).text);
  const buffer = await inflated(one("#map-bytes", HTMLScriptElement).text);
  const numbers = new Float32Array(buffer, 0, facts.numbers);
  let next = numbers.byteLength;
  /** @param {number} count */
  const take = (count) => new Uint8Array(buffer, (next += count) - count, count);

  const faces = [];
  for (let at = 0; at < numbers.length; ) {
    const [skin, count, width, height, left, top] = numbers.subarray(at, at + 6);
    const axes = numbers.subarray(at + 6, at + 14);
    const corners = [];
    for (at += 14; corners.length < count; at += 3) corners.push([numbers[at], numbers[at + 1], numbers[at + 2]]);
    const light = { width, height, left, top, samples: take(width * height * 3) };
    faces.push({ skin, corners, normal: unit(areaOf(corners)), axes, light });
  }
  const images = facts.skins.map(({ size }) => ({ pixels: take(size[0] * size[1]), palette: take(size[0] > 0 ? 768 : 0) }));
  return { ...facts, faces, images };
}

/**
 * @param {MapData} map
 * @param {Thing} thing
 */
function facesOf(map, { firstFace, faces }) {
  return map.faces.slice(firstFace, firstFace + faces);
}

/**
 * The corners of the world; or, where there is none, what is marked.
 * @param {MapData} map
 */
function extentOf(map) {
  const corners = map.things.slice(0, 1).flatMap((thing) => facesOf(map, thing).flatMap((face) => face.corners));
  return corners.length > 0 ? corners : [[-256, -256, 0], [256, 256, 128], ...map.marks.flatMap((mark) => mark.points)];
}

/**
 * The heights that have the most floor, from the lowest up.
 * @param {MapData} map
 */
function storeysOf(map) {
  const leastApart = 96;
  /** @type {Map<number, number>} */
  const areas = new Map();
  for (const face of map.things.length > 0 ? facesOf(map, map.things[0]) : []) {
    const height = Math.round(face.corners[0][2]);
    if (face.normal[2] > 0.99) areas.set(height, (areas.get(height) || 0) + areaOf(face.corners)[2]);
  }
  /** @type {number[]} */
  const storeys = [];
  for (const [height, area] of [...areas].sort((a, b) => b[1] - a[1])) {
    if (area >= 128 * 128 && storeys.every((other) => Math.abs(other - height) >= leastApart)) storeys.push(height);
  }
  return storeys.sort((a, b) => a - b);
}

/**
 * Makes a test of whether a face under `top` hides the place from an eye. Those of the thing that is at the place do not count.
 * @param {MapData} map
 * @param {Vec} place
 * @param {number} reach No eye is further away.
 * @param {number} top
 * @returns {(eye: Vec) => boolean}
 */
function hidingTest(map, place, reach, top) {
  /** @type {{corners: Vec[], normal: Vec, isOfTheWorld: boolean}[]} */
  const near = [];
  for (const thing of map.things.filter(({ opacity, glows, start }) => opacity === 1 && !glows && start.isThere)) {
    const matrix = placement(thing.start);
    for (const face of facesOf(map, thing)) {
      const corners = thing.entity === 0 ? face.corners : face.corners.map((corner) => transformed(matrix, corner));
      const normal = thing.entity === 0 ? face.normal : unit(areaOf(corners));
      const depth = dot(normal, minus(corners[0], place));
      if (depth > 0 && depth < reach && !map.skins[face.skin].isLiquid) {
        near.push({ corners, normal, isOfTheWorld: thing.entity === 0 });
      }
    }
  }
  return (eye) =>
    near.some(({ corners, normal, isOfTheWorld }) => {
      const share = dot(normal, minus(corners[0], place)) / dot(normal, minus(eye, place));
      const point = between(place, eye, share);
      if (!(share > 0 && share < 1) || point[2] > top || (!isOfTheWorld && distance(point, place) < 48)) return false;
      return corners.every((from, at) => {
        const edge = minus(corners[(at + 1) % corners.length], from);
        return dot(cross(minus(point, from), edge), normal) >= -8 * Math.hypot(...edge);
      });
    });
}
