const terrainVertexShader = `
  uniform mat4 placement;
  layout(location = 0) in vec3 corner;
  layout(location = 1) in vec4 cornerSpots;
  layout(location = 2) in float cornerShade;
  out vec4 spots;
  out float shade;
  void main() {
    place = (placement * vec4(corner, 1.0)).xyz;
    spots = cornerSpots;
    shade = cornerShade;
    gl_Position = matrix * vec4(place, 1.0);
  }`;

// The light and the colours are lifted, since a dark room must be readable from far above.
const terrainFragmentShader = `
  uniform sampler2D skin;
  uniform sampler2D light;
  uniform float opacity;
  in vec4 spots;
  in float shade;
  void main() {
    vec4 colour = texture(skin, spots.xy);
    if (isCutOff() || colour.a < 0.4) discard;
    vec3 lit = 0.25 + 1.35 * pow(texture(light, spots.zw).rgb, vec3(0.7));
    pixel = vec4(pow(0.06 + 0.94 * colour.rgb / colour.a, vec3(0.9)) * lit * shade, opacity);
  }`;

// The light of all faces in one picture, row by row. Its first pixel is for the faces that have none.
class LightAtlas {
  /** @param {Face[]} faces */
  constructor(faces) {
    this.width = faces.length > 8192 ? 4096 : 1024;
    /** @type {Map<Face, number[]>} */
    this.corners = new Map();
    let [x, y, rowHeight] = [1, 0, 1];
    for (const face of faces.filter(({ light }) => light.width > 0).sort((a, b) => b.light.height - a.light.height)) {
      if (x + face.light.width > this.width) [x, y, rowHeight] = [0, y + rowHeight, 1];
      this.corners.set(face, [x, y]);
      x += face.light.width;
      rowHeight = Math.max(rowHeight, face.light.height);
    }
    this.height = y + rowHeight;
    this.pixels = new Uint8Array(4 * this.width * this.height).fill(128);
    for (const [{ light }, [left, top]] of this.corners) {
      for (let at = 0; at < light.width * light.height; ++at) {
        const to = 4 * ((top + Math.floor(at / light.width)) * this.width + left + (at % light.width));
        for (let part = 0; part < 3; ++part) this.pixels[to + part] = light.samples[3 * at + part];
      }
    }
  }

  /**
   * @param {Face} face
   * @param {number} across In pixels of its texture.
   * @param {number} down
   */
  spotOf(face, across, down) {
    const corner = this.corners.get(face);
    const x = corner ? corner[0] + across / 16 - face.light.left : 0;
    const y = corner ? corner[1] + down / 16 - face.light.top : 0;
    return [(x + 0.5) / this.width, (y + 0.5) / this.height];
  }
}

/**
 * One that no file has is a grey tile, and one that is missing has the game's own squares.
 * @param {Skin} skin
 * @param {{pixels: Uint8Array, palette: Uint8Array}} image
 */
function pixelsOf(skin, { pixels, palette }) {
  const [width, height] = pixels.length > 0 ? skin.size : [16, 16];
  const rgba = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; ++at) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const isOnALine = x === 0 || y === 0;
    if (skin.isMasked && (pixels.length > 0 ? pixels[at] === 255 : x % 4 > 0 && y % 4 > 0)) continue;
    for (let part = 0; part < 3; ++part) {
      const plain = (skin.isLiquid ? [50, 110, 170][part] : 140) - (isOnALine ? 22 : 0);
      const missing = (x < 8) === (y < 8) ? [200, 0, 255][part] : 0;
      rgba[4 * at + part] = pixels.length > 0 ? palette[3 * pixels[at] + part] : skin.isMissing ? missing : plain;
    }
    rgba[4 * at + 3] = 255;
  }
  return { width, rgba };
}

// The faces of the world and of its brush entities.
class Terrain {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {MapData} map
   */
  constructor(gl, map) {
    this.gl = gl;
    this.map = map;
    this.program = new Program(gl, terrainVertexShader, terrainFragmentShader);
    this.skins = map.skins.map((skin, at) => {
      const { width, rgba } = pixelsOf(skin, map.images[at]);
      return textureOf(gl, width, rgba, true);
    });
    // A missing texture must show in the dark too.
    const atlas = new LightAtlas(map.faces.filter((face) => !map.skins[face.skin].isMissing));
    this.light = textureOf(gl, atlas.width, atlas.pixels, false);
    this.vertices = new Vertices(gl, [3, 4, 1]);
    /** @type {number[]} */
    const numbers = [];
    this.runs = map.things.map((thing) => {
      /** @type {{skin: number, first: number, end: number}[]} */
      const runs = [];
      for (const face of facesOf(map, thing).sort((a, b) => a.skin - b.skin)) {
        if (runs.length === 0 || runs[runs.length - 1].skin !== face.skin) {
          runs.push({ skin: face.skin, first: numbers.length / this.vertices.stride, end: 0 });
        }
        this.addTriangles(face, atlas, numbers);
        runs[runs.length - 1].end = numbers.length / this.vertices.stride;
      }
      return runs;
    });
    this.vertices.fill(numbers);
  }

  /**
   * @param {Face} face
   * @param {LightAtlas} atlas
   * @param {number[]} numbers
   */
  addTriangles(face, atlas, numbers) {
    const { axes, normal, light } = face;
    const [width, height] = this.map.skins[face.skin].fullSize;
    // Without light or a texture, only this tells a wall from a floor.
    const slant = Math.abs(dot(normal, [0.25, 0.45, 0.86]));
    const shade = light.width === 0 ? 0.45 + 0.6 * slant : width === 0 ? 0.7 + 0.35 * slant : 1;
    const vertices = face.corners.map(([x, y, z]) => {
      const across = x * axes[0] + y * axes[1] + z * axes[2] + axes[3];
      const down = x * axes[4] + y * axes[5] + z * axes[6] + axes[7];
      return [x, y, z, across / (width || 64), down / (height || 64), ...atlas.spotOf(face, across, down), shade];
    });
    for (let at = 2; at < vertices.length; ++at) numbers.push(...vertices[0], ...vertices[at], ...vertices[at - 1]);
  }

  /**
   * @param {Sight} sight
   * @param {(thing: Thing) => Pose} poseOf
   */
  draw(sight, poseOf) {
    const { gl, program } = this;
    program.use(sight);
    gl.bindVertexArray(this.vertices.array);
    gl.enable(gl.CULL_FACE);
    gl.depthFunc(gl.LEQUAL);
    gl.uniform1i(program.uniform("light"), 1);
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.light);
    gl.activeTexture(gl.TEXTURE0);
    const poses = this.map.things.map(poseOf);
    for (const isSeeThrough of [false, true]) {
      gl.depthMask(!isSeeThrough);
      (isSeeThrough ? gl.enable : gl.disable).call(gl, gl.BLEND);
      this.map.things.forEach((thing, at) => {
        for (const { skin, first, end } of poses[at].isThere ? this.runs[at] : []) {
          const opacity = Math.min(thing.opacity, this.map.skins[skin].isLiquid ? 0.6 : 1);
          if ((opacity < 1 || thing.glows) !== isSeeThrough) continue;
          gl.blendFunc(gl.SRC_ALPHA, thing.glows ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
          gl.uniformMatrix4fv(program.uniform("placement"), false, placement(poses[at]));
          gl.uniform1f(program.uniform("opacity"), opacity);
          gl.bindTexture(gl.TEXTURE_2D, this.skins[skin]);
          gl.drawArrays(gl.TRIANGLES, first, end - first);
        }
      });
    }
  }
}
