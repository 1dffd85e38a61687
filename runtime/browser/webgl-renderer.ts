// The WebGL2 back end: one upload of the draw list, then one indexed draw per batch.

import { type DrawList, QUAD_WORDS } from '../drawing/draw-list.ts';
import { pageCopies, type Renderer } from '../drawing/renderer.ts';

const VERTEX_SHADER = `#version 300 es
layout(location=0) in vec2 position;
layout(location=1) in vec2 corner;
layout(location=2) in vec4 color;
uniform vec4 view;
out vec2 uv;
flat out vec4 tint;
void main() {
uv = corner;
tint = vec4(color.rgb * color.a, color.a);
gl_Position = vec4(position * view.xy + view.zw, 0, 1);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D page;
in vec2 uv;
flat in vec4 tint;
out vec4 pixel;
void main() { pixel = texture(page, uv) * tint; }`;

const VERTEX_BYTES = 16;
const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];

function useProgram(gl: WebGL2RenderingContext): WebGLUniformLocation | null {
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
  return gl.getUniformLocation(program, 'view');
}

/** Holds nothing that cannot be made again, so a lost context only needs a new one of these. */
export function createWebglRenderer(gl: WebGL2RenderingContext): Renderer {
  const view = useProgram(gl);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, 0);
  gl.vertexAttribPointer(1, 2, gl.UNSIGNED_SHORT, true, VERTEX_BYTES, 8);
  gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 12);
  for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
  gl.enable(gl.BLEND);
  gl.enable(gl.SCISSOR_TEST);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);

  const textures = pageCopies(
    (page): WebGLTexture => {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, page.width, page.height);
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
      return texture;
    },
    (texture, { picture, x, y }): void => {
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, picture as ImageBitmap);
    },
    (texture) => gl.deleteTexture(texture),
  );

  let room = 0;
  function upload({ words, quadCount }: DrawList): void {
    if (room < words.length) {
      room = words.length;
      const indices = new Uint32Array((room / QUAD_WORDS) * 6).map(
        (_, i) => Math.floor(i / 6) * 4 + QUAD_CORNERS[i % 6],
      );
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
      gl.bufferData(gl.ARRAY_BUFFER, words.byteLength, gl.DYNAMIC_DRAW);
    }
    if (quadCount > 0) gl.bufferSubData(gl.ARRAY_BUFFER, 0, words, 0, quadCount * QUAD_WORDS);
  }

  return (list, scale): void => {
    const { width, height } = gl.canvas;
    const { batches, batchCount, background } = list;
    textures.sweep(list);
    upload(list);
    gl.viewport(0, 0, width, height);
    gl.scissor(0, 0, width, height);
    gl.clearColor((background >> 16) / 255, ((background >> 8) & 0xff) / 255, (background & 0xff) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const across = (2 * scale) / width;
    const down = (-2 * scale) / height;
    for (let index = 0; index < batchCount; index++) {
      const { page, firstQuad, offsetX, offsetY, clip, glow } = batches[index];
      const end = index + 1 < batchCount ? batches[index + 1].firstQuad : list.quadCount;
      if (clip) {
        const tall = Math.round(Math.max(0, clip.height) * scale);
        const wide = Math.round(Math.max(0, clip.width) * scale);
        gl.scissor(Math.round(clip.x * scale), height - Math.round(clip.y * scale) - tall, wide, tall);
      } else gl.scissor(0, 0, width, height);
      gl.bindTexture(gl.TEXTURE_2D, textures.get(page));
      gl.blendFunc(gl.ONE, glow ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
      gl.uniform4f(view, across, down, offsetX * across - 1, offsetY * down + 1);
      gl.drawElements(gl.TRIANGLES, (end - firstQuad) * 6, gl.UNSIGNED_INT, firstQuad * 6 * 4);
    }
  };
}
