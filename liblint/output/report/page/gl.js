/**
 * What is drawn of the map.
 * @typedef {object} Sight
 * @property {Matrix} matrix
 * @property {number[]} heights The lowest and the highest.
 * @property {number[]} wall A plane. What is behind it is left out.
 */

const cutShader = `
  uniform vec2 heights;
  uniform vec4 wall;
  in vec3 place;
  out vec4 pixel;
  bool isCutOff() { return place.z < heights.x || place.z > heights.y || dot(vec4(place, 1.0), wall) < 0.0; }`;

class Program {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {string} vertexCode
   * @param {string} fragmentCode
   */
  constructor(gl, vertexCode, fragmentCode) {
    this.gl = gl;
    this.program = /** @type {WebGLProgram} */ (gl.createProgram());
    /** @type {Map<string, WebGLUniformLocation | null>} */
    this.places = new Map();
    const codes = [`uniform mat4 matrix; out vec3 place; ${vertexCode}`, cutShader + fragmentCode];
    [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].forEach((type, at) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${codes[at]}`);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
    });
    gl.linkProgram(this.program);
    if (!gl.getProgramParameter(this.program, gl.LINK_STATUS)) throw new Error("WebGL refused a shader");
  }

  /** @param {string} name */
  uniform(name) {
    if (!this.places.has(name)) this.places.set(name, this.gl.getUniformLocation(this.program, name));
    return this.places.get(name) || null;
  }

  /** @param {Sight} sight */
  use(sight) {
    this.gl.useProgram(this.program);
    this.gl.uniformMatrix4fv(this.uniform("matrix"), false, sight.matrix);
    this.gl.uniform2fv(this.uniform("heights"), sight.heights);
    this.gl.uniform4fv(this.uniform("wall"), sight.wall);
  }
}

// Records of numbers for a vertex shader.
class Vertices {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {number[]} sizes Of the attributes.
   * @param {number} divisor 1 for a record for each instance.
   */
  constructor(gl, sizes, divisor = 0) {
    this.gl = gl;
    this.count = 0;
    this.stride = sizes.reduce((sum, size) => sum + size);
    this.array = gl.createVertexArray();
    this.buffer = gl.createBuffer();
    gl.bindVertexArray(this.array);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    let offset = 0;
    sizes.forEach((size, at) => {
      gl.enableVertexAttribArray(at);
      gl.vertexAttribPointer(at, size, gl.FLOAT, false, 4 * this.stride, 4 * offset);
      gl.vertexAttribDivisor(at, divisor);
      offset += size;
    });
  }

  /** @param {number[]} numbers */
  fill(numbers) {
    this.count = numbers.length / this.stride;
    this.gl.bindBuffer(this.gl.ARRAY_BUFFER, this.buffer);
    this.gl.bufferData(this.gl.ARRAY_BUFFER, new Float32Array(numbers), this.gl.STATIC_DRAW);
  }
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {number} width
 * @param {Uint8Array} pixels Red, green, blue and alpha.
 * @param {boolean} hasSmallerSizes
 */
function textureOf(gl, width, pixels, hasSmallerSizes) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, pixels.length / 4 / width, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, hasSmallerSizes ? gl.LINEAR_MIPMAP_NEAREST : gl.LINEAR);
  if (hasSmallerSizes) gl.generateMipmap(gl.TEXTURE_2D);
  return texture;
}
