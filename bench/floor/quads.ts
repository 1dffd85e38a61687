// The least WebGL that draws one picture many times: indexed quads, of which only the corners are uploaded.

import ball from '../games/stress/screens/_shared/ball.png?no-inline';

const VERTEX_SHADER = `#version 300 es
in vec2 p;
out vec2 uv;
void main() { uv = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1); gl_Position = vec4(p / vec2(320, -180) + vec2(-1, 1), 0, 1); }`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D t;
in vec2 uv;
out vec4 c;
void main() { c = texture(t, uv); }`;

/** Calls `fill` in every frame, to write four corners for each quad. */
export async function drawQuads(count: number, fill: (corners: Float32Array) => void): Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
  const gl = document.body
    .appendChild(canvas)
    .getContext('webgl2', { alpha: false, antialias: false, depth: false })!;
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  const corners = new Float32Array(count * 8);
  const indices = new Uint32Array(count * 6).map((_, i) => Math.floor(i / 6) * 4 + [0, 1, 2, 2, 1, 3][i % 6]);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, corners, gl.DYNAMIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(
    gl.TEXTURE_2D,
    0,
    gl.RGBA,
    gl.RGBA,
    gl.UNSIGNED_BYTE,
    await createImageBitmap(await (await fetch(ball)).blob()),
  );
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  requestAnimationFrame(function frame(): void {
    requestAnimationFrame(frame);
    fill(corners);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, corners);
    gl.drawElements(gl.TRIANGLES, count * 6, gl.UNSIGNED_INT, 0);
  });
}
