// Draws the game's diorama with WebGL 2. The meshes and the shaders come from game/client/xr/diorama.

const solid = 0, depthless = 2; // uses of depth
const room = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** Has a WebGL context of its own, so that the game's is left as it expects. */
export class Painter {
  /** @type {{ first: number, quads: number, holder: number, depth: number, values: Float32Array }[]} */
  #draws = [];
  #posted = 0;
  #lent = new ArrayBuffer(1 << 16);

  /**
   * @param {Plan} plan
   * @param {WebGLContextAttributes} attributes
   */
  constructor(plan, attributes) {
    this.canvas = document.createElement("canvas");
    const gl = this.canvas.getContext("webgl2", { alpha: false, ...attributes });
    if (!gl) throw new Error("there is no WebGL 2 for the table");
    this.gl = gl;
    this.plan = plan;
    const program = gl.createProgram();
    for (const [kind, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, plan.vertexShader], [gl.FRAGMENT_SHADER, plan.fragmentShader]])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, `#version 300 es${source}`);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
    gl.useProgram(program);
    this.uniforms = Object.fromEntries(["projection", "view", "holder", "values", "since"].map((name) => [name, gl.getUniformLocation(program, name)]));

    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, plan.width, plan.height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, 4 * plan.vertexBytes * plan.quads, gl.DYNAMIC_DRAW);
    plan.attributes.reduce((offset, floats, input) => {
      gl.enableVertexAttribArray(input);
      gl.vertexAttribPointer(input, floats, gl.FLOAT, false, plan.vertexBytes, offset);
      return offset + 4 * floats;
    }, 0);
    const corners = [0, 1, 2, 2, 1, 3];
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(6 * plan.quads).map((_, i) => 4 * Math.floor(i / 6) + corners[i % 6]), gl.STATIC_DRAW);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthFunc(gl.LEQUAL);
  }

  /**
   * Lends the game room for the bytes of its next call.
   * @param {number} bytes
   */
  room(bytes) {
    if (bytes > this.#lent.byteLength) this.#lent = new ArrayBuffer(bytes);
    return new Uint8Array(this.#lent, 0, bytes);
  }

  /** @type {(x: number, y: number, width: number, height: number, pixels: Uint8Array) => void} */
  patch = (x, y, width, height, pixels) => this.gl.texSubImage2D(this.gl.TEXTURE_2D, 0, x, y, width, height, this.gl.RGBA, this.gl.UNSIGNED_BYTE, pixels);

  /** @type {(first: number, quads: Uint8Array) => void} */
  edit = (first, quads) => this.gl.bufferSubData(this.gl.ARRAY_BUFFER, 4 * this.plan.vertexBytes * first, quads);

  /** Begins a new list of draws. */
  restart() {
    this.#draws = [];
    this.#posted = performance.now();
  }

  /** @type {(first: number, quads: number, holder: number, depth: number, values: Uint8Array) => void} */
  add = (first, quads, holder, depth, values) => {
    this.#draws.push({ first, quads, holder, depth, values: new Float32Array(values.slice().buffer) });
  };

  /**
   * @param {WebGLFramebuffer | null} framebuffer
   * @param {(Camera & { viewport: { x: number, y: number, width: number, height: number } })[]} eyes
   * @param {(Float32List | undefined)[]} hands the matrix of each one's aim, if it is tracked
   */
  paint(framebuffer, eyes, hands) {
    const { gl, uniforms } = this, holders = [room, ...hands];
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.depthMask(true);
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniform1f(uniforms.since, (performance.now() - this.#posted) / 1000);
    for (const { projection, view, viewport } of eyes) {
      gl.viewport(viewport.x, viewport.y, viewport.width, viewport.height);
      gl.uniformMatrix4fv(uniforms.projection, false, projection);
      gl.uniformMatrix4fv(uniforms.view, false, view);
      for (const { first, quads, holder, depth, values } of this.#draws) {
        const matrix = holders[holder];
        if (!matrix) continue;
        gl.uniformMatrix4fv(uniforms.holder, false, matrix);
        gl.uniform4fv(uniforms.values, values);
        gl[depth === depthless ? "disable" : "enable"](gl.DEPTH_TEST);
        gl[depth === solid ? "disable" : "enable"](gl.BLEND);
        gl.depthMask(depth === solid);
        gl.drawElements(gl.TRIANGLES, 6 * quads, gl.UNSIGNED_INT, 4 * 6 * first);
      }
    }
  }

  /** Gives its memory back at once. */
  close() {
    this.gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
