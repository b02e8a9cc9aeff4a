// WebGL's own lines are one pixel wide, so each is a strip. An end that is behind the eye is first moved before it.
const lineVertexShader = `
  uniform vec2 halfWidth;
  layout(location = 0) in vec3 from;
  layout(location = 1) in vec3 to;
  void main() {
    vec4 start = matrix * vec4(from, 1.0);
    vec4 end = matrix * vec4(to, 1.0);
    float atEye = (0.9 - start.w) / (end.w - start.w);
    vec2 shares = vec2(start.w < 0.9 ? atEye : 0.0, end.w < 0.9 ? atEye : 1.0);
    vec4 first = mix(start, end, shares.x);
    vec4 last = mix(start, end, shares.y);
    vec2 along = normalize((last.xy / last.w - first.xy / first.w) / halfWidth + vec2(1e-6, 0.0));
    bool isLast = gl_VertexID > 1;
    place = mix(from, to, isLast ? shares.y : shares.x);
    gl_Position = isLast ? last : first;
    vec2 aside = vec2(-along.y, along.x) * float(gl_VertexID % 2 * 2 - 1);
    gl_Position.xy += (aside + along * (isLast ? 0.5 : -0.5)) * halfWidth * gl_Position.w;
    if (max(start.w, end.w) < 0.9) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  }`;
const fillVertexShader = `
  layout(location = 0) in vec3 corner;
  void main() { place = corner; gl_Position = matrix * vec4(corner, 1.0); }`;
const markFragmentShader = `
  uniform vec4 colour;
  void main() { if (isCutOff()) discard; pixel = colour; }`;

/** @typedef {{colour: number[], width: number, fill: number}} MarkStyle */
/** @typedef {{shapes: Shapes, style: MarkStyle, hiddenOpacity: number}} Layer What is behind a wall is faint. */

// Lines and flat areas of one style.
class Shapes {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.lines = new Vertices(gl, [3, 3], 1);
    this.areas = new Vertices(gl, [3]);
    /** @type {{lines: number[], areas: number[]}} */
    this.numbers = { lines: [], areas: [] };
  }

  /**
   * @param {Mark[]} marks
   * @param {Box} world
   */
  set(marks, world) {
    this.numbers = { lines: [], areas: [] };
    for (const { shape, points, radius } of marks) {
      if (shape === "arrow") this.addArrow(points);
      if (shape === "box") this.addBox(points[0], points[1]);
      if (shape === "disc") this.addDisc(points[0], radius || 0, world);
      for (let at = 0; shape === "floors" && at < points.length; at += 2) {
        this.addArea(Shapes.rectangle(points[at], points[at + 1], points[at + 1][2]));
      }
    }
    this.lines.fill(this.numbers.lines);
    this.areas.fill(this.numbers.areas);
    return this;
  }

  /**
   * @param {Vec} min
   * @param {Vec} max
   * @param {number} z
   */
  static rectangle(min, max, z) {
    return [[min[0], min[1], z], [max[0], min[1], z], [max[0], max[1], z], [min[0], max[1], z]];
  }

  /** @param {Vec[]} points */
  addLine(points) {
    for (let at = 1; at < points.length; ++at) this.numbers.lines.push(...points[at - 1], ...points[at]);
  }

  /** @param {Vec[]} corners */
  addArea(corners) {
    for (let at = 2; at < corners.length; ++at) this.numbers.areas.push(...corners[0], ...corners[at - 1], ...corners[at]);
  }

  /**
   * @param {Vec} min
   * @param {Vec} max
   */
  addBox(min, max) {
    const [bottom, top] = [min[2], max[2]].map((z) => Shapes.rectangle(min, max, z));
    [bottom, top].forEach((ring) => this.addLine([...ring, ring[0]]));
    bottom.forEach((corner, at) => this.addLine([corner, top[at]]));
    this.addArea(top);
  }

  /**
   * @param {Vec} centre
   * @param {number} radius
   * @param {Box} world
   */
  addDisc(centre, radius, world) {
    const onRing = (/** @type {number} */ angle) => plus(centre, [Math.cos(angle), Math.sin(angle), 0], radius);
    const circle = Array.from({ length: 48 }, (_, at) => onRing(radians(at * 7.5)));
    const ring = radius > 0 ? circle : Shapes.rectangle(world.min, world.max, centre[2]);
    this.addLine([...ring, ring[0]]);
    this.addArea(ring);
  }

  /** @param {Vec[]} points */
  addArrow(points) {
    const spacing = 160;
    /** @type {(tip: Vec, way: Vec) => void} */
    const addHead = (tip, way) => {
      const aside = unit(cross(way, Math.abs(way[2]) > 0.9 ? [1, 0, 0] : [0, 0, 1]));
      const back = plus(tip, way, -20);
      this.addLine([plus(back, aside, 14), tip, plus(back, aside, -14)]);
    };
    this.addLine(points);
    let next = spacing / 2;
    for (let at = 1; at < points.length; ++at) {
      const length = distance(points[at - 1], points[at]);
      const way = unit(minus(points[at], points[at - 1]));
      for (; next < length; next += Math.max(spacing, length / 16)) addHead(plus(points[at - 1], way, next), way);
      next -= length;
      if (at === points.length - 1 && length > 0) addHead(points[at], way);
    }
  }
}

class MarkPainter {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.lineProgram = new Program(gl, lineVertexShader, markFragmentShader);
    this.fillProgram = new Program(gl, fillVertexShader, markFragmentShader);
  }

  /**
   * The legend has it, so that the two always agree.
   * @param {Element} key
   * @returns {MarkStyle}
   */
  static styleOf(key) {
    const style = getComputedStyle(key);
    const number = (/** @type {string} */ name) => Number(style.getPropertyValue(name));
    return { colour: rgbOf(style.borderLeftColor), width: number("--width"), fill: number("--fill") };
  }

  /**
   * Fills come first, so that none dims a line.
   * @param {Sight} sight
   * @param {Layer[]} layers
   */
  draw(sight, layers) {
    const { gl } = this;
    gl.disable(gl.CULL_FACE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    gl.depthFunc(gl.LEQUAL);
    this.fillProgram.use(sight);
    layers.forEach((layer) => this.drawAreas(layer));
    this.lineProgram.use(sight);
    layers.forEach((layer) => this.drawLines(layer));
  }

  /** @param {Layer} layer */
  drawAreas({ shapes: { areas }, style: { colour, fill } }) {
    const { gl } = this;
    gl.uniform4fv(this.fillProgram.uniform("colour"), [...colour, fill]);
    gl.bindVertexArray(areas.array);
    if (fill > 0 && areas.count > 0) gl.drawArrays(gl.TRIANGLES, 0, areas.count);
  }

  /** @param {Layer} layer */
  drawLines({ shapes: { lines }, style: { colour, width }, hiddenOpacity }) {
    const { gl, lineProgram } = this;
    const canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    gl.uniform2f(lineProgram.uniform("halfWidth"), width / canvas.clientWidth, width / canvas.clientHeight);
    gl.bindVertexArray(lines.array);
    for (const [test, opacity] of [[gl.GREATER, hiddenOpacity], [gl.LEQUAL, 1]]) {
      gl.depthFunc(test);
      gl.uniform4fv(lineProgram.uniform("colour"), [...colour, opacity]);
      if (lines.count > 0 && opacity > 0) gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, lines.count);
    }
  }
}
