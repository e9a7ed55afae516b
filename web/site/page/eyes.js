// Draws the game's layers for each eye of a WebXR session.

const vertexShader = `#version 300 es
uniform mat4 projection, view, pose;
uniform vec2 size;
out vec2 across;
void main() {
  across = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = projection * view * pose * vec4((across - 0.5) * size * vec2(1, -1), 0, 1);
}`;

// The layers are stacked in one texture, and must not bleed into each other.
const fragmentShader = `#version 300 es
precision highp float;
uniform sampler2D layers;
uniform vec2 pixels;
uniform float layer;
in vec2 across;
out vec4 colour;
void main() {
  vec2 at = clamp(across * pixels, vec2(0.5), pixels - 0.5) + vec2(0, layer * pixels.y);
  colour = texture(layers, at / vec2(textureSize(layers, 0)));
}`;

/** The eyes' own WebGL context, so that the game's is left as it expects. */
export class Eyes {
  /** @param {{ width: number, height: number }} picture the size of a layer in pixels */
  constructor(picture) {
    const gl = document.createElement("canvas").getContext("webgl2", { xrCompatible: true, alpha: false });
    if (!gl) throw new Error("the headset has no WebGL 2");
    this.gl = gl;
    const program = gl.createProgram();
    for (const [kind, source] of /** @type {const} */ ([[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(`${gl.getProgramInfoLog(program)}`);
    gl.useProgram(program);
    this.uniforms = Object.fromEntries(
      ["projection", "view", "pose", "size", "pixels", "layer"].map((name) => [name, gl.getUniformLocation(program, name)]));
    gl.uniform2f(this.uniforms.pixels, picture.width, picture.height);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {HTMLCanvasElement} layers */
  take(layers) {
    const { gl } = this;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, layers);
  }

  /**
   * @param {XRWebGLLayer} target
   * @param {readonly XRView[]} views
   * @param {Panel[]} panels from the farthest
   */
  draw(target, views, panels) {
    const { gl, uniforms } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer);
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    panels.forEach((panel, layer) => {
      gl.uniformMatrix4fv(uniforms.pose, false, new XRRigidTransform(panel.position, panel.orientation).matrix);
      gl.uniform2f(uniforms.size, panel.width, panel.height);
      gl.uniform1f(uniforms.layer, layer);
      for (const view of views) {
        const { x, y, width, height } = /** @type {XRViewport} */ (target.getViewport(view));
        gl.viewport(x, y, width, height);
        gl.uniformMatrix4fv(uniforms.projection, false, view.projectionMatrix);
        gl.uniformMatrix4fv(uniforms.view, false, view.transform.inverse.matrix);
        gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
      }
    });
  }
}
