// The WebGL2 back end: the draw list's two tables go up as textures, then one indexed draw per batch.
// Each vertex looks up its own quad. That uploads a quarter of what four corners would take, and avoids
// instancing, which software WebGL draws several times slower.

import { QUAD_WORDS, ROW_WORDS, SHAPE_WORDS, type Table } from '../drawing/draw-list.ts';
import { pageCopies, type Renderer } from '../drawing/renderer.ts';
import * as GL from './webgl-constants.ts';

// Every player downloads the shaders as they are written, so they are terse. A texel is four words, and
// a row 1,024 texels. `q` is the quad, `r` its region, and `c` the corner, from (0, 0) to (1, 1).
const VERTEX_SHADER = `#version 300 es
uniform highp isampler2D quads,shapes;uniform vec4 view;out vec2 uv;flat out vec4 tint;
ivec2 at(int i){return ivec2(i&1023,i>>10);}
void main(){int i=gl_VertexID;ivec4 q=texelFetch(quads,at(i>>2),0);
vec4 r=vec4(texelFetch(shapes,at(q.z*2+1),0))/65535.;
vec2 c=vec2(i&1,i>>1&1);
uv=mix(r.xy,r.zw,c);
tint=vec4(q.wwww>>ivec4(0,8,16,24)&255)/255.;tint.rgb*=tint.a;
gl_Position=vec4((intBitsToFloat(q.xy)+mat2(intBitsToFloat(texelFetch(shapes,at(q.z*2),0)))*c)*view.xy+view.zw,0,1);}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;uniform sampler2D page;in vec2 uv;flat in vec4 tint;out vec4 c;
void main(){c=texture(page,uv)*tint;}`;

const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];

function useProgram(gl: WebGL2RenderingContext): WebGLUniformLocation | null {
  const program = gl.createProgram();
  for (const [type, source] of [
    [GL.VERTEX_SHADER, VERTEX_SHADER],
    [GL.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  ['quads', 'shapes'].forEach((name, at): void => {
    gl.uniform1i(gl.getUniformLocation(program, name), at + 1);
    gl.activeTexture(GL.TEXTURE1 + at);
    bindNewTexture(gl);
  });
  return gl.getUniformLocation(program, 'view');
}

function bindNewTexture(gl: WebGL2RenderingContext): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(GL.TEXTURE_2D, texture);
  for (const filter of [GL.TEXTURE_MIN_FILTER, GL.TEXTURE_MAG_FILTER])
    gl.texParameteri(GL.TEXTURE_2D, filter, GL.NEAREST);
  return texture;
}

/** Holds nothing that cannot be made again, so a lost context only needs a new one of these. */
export function createWebglRenderer(gl: WebGL2RenderingContext): Renderer {
  const view = useProgram(gl);
  gl.bindBuffer(GL.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.enable(GL.BLEND);
  gl.enable(GL.SCISSOR_TEST);

  const textures = pageCopies(
    (page): WebGLTexture => {
      const texture = bindNewTexture(gl);
      gl.texStorage2D(GL.TEXTURE_2D, 1, GL.RGBA8, page.width, page.height);
      return texture;
    },
    (texture, { picture, x, y }): void => {
      gl.bindTexture(GL.TEXTURE_2D, texture);
      gl.pixelStorei(GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
      gl.texSubImage2D(GL.TEXTURE_2D, 0, x, y, GL.RGBA, GL.UNSIGNED_BYTE, picture as ImageBitmap);
      // Left on, it would also be applied to the tables.
      gl.pixelStorei(GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    },
    (texture) => gl.deleteTexture(texture),
  );

  function upload(unit: number, { words }: Table, used: number): void {
    const rows = Math.ceil(used / ROW_WORDS);
    gl.activeTexture(unit);
    gl.texImage2D(GL.TEXTURE_2D, 0, GL.RGBA32I, ROW_WORDS / 4, rows, 0, GL.RGBA_INTEGER, GL.INT, words);
    gl.activeTexture(GL.TEXTURE0);
  }

  let room = 0;
  return (list, scale): void => {
    const { width, height } = gl.canvas;
    const { batches, batchCount, quadCount, background } = list;
    textures.sweep(list);
    if (room < quadCount) {
      room = quadCount * 2;
      const indices = new Uint32Array(room * 6).map((_, i) => Math.floor(i / 6) * 4 + QUAD_CORNERS[i % 6]);
      gl.bufferData(GL.ELEMENT_ARRAY_BUFFER, indices, GL.STATIC_DRAW);
    }
    if (quadCount > 0) {
      upload(GL.TEXTURE1, list.quads, quadCount * QUAD_WORDS);
      upload(GL.TEXTURE2, list.shapes, list.shapeCount * SHAPE_WORDS);
    }
    gl.viewport(0, 0, width, height);
    gl.scissor(0, 0, width, height);
    gl.clearColor((background >> 16) / 255, ((background >> 8) & 0xff) / 255, (background & 0xff) / 255, 1);
    gl.clear(GL.COLOR_BUFFER_BIT);
    const across = (2 * scale) / width;
    const down = (-2 * scale) / height;
    for (let index = 0; index < batchCount; index++) {
      const { page, firstQuad, offsetX, offsetY, clip, glow } = batches[index];
      const end = index + 1 < batchCount ? batches[index + 1].firstQuad : quadCount;
      if (clip) {
        const tall = Math.round(Math.max(0, clip.height) * scale);
        const wide = Math.round(Math.max(0, clip.width) * scale);
        gl.scissor(Math.round(clip.x * scale), height - Math.round(clip.y * scale) - tall, wide, tall);
      } else gl.scissor(0, 0, width, height);
      gl.bindTexture(GL.TEXTURE_2D, textures.get(page));
      gl.blendFunc(GL.ONE, glow ? GL.ONE : GL.ONE_MINUS_SRC_ALPHA);
      gl.uniform4f(view, across, down, offsetX * across - 1, offsetY * down + 1);
      gl.drawElements(GL.TRIANGLES, (end - firstQuad) * 6, GL.UNSIGNED_INT, firstQuad * 6 * 4);
    }
  };
}
