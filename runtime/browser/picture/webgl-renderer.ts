// The WebGL2 back end: the draw list's three tables go up as textures, then one indexed draw per batch.
// Each vertex looks up its own quad. That uploads a quarter of what four corners would take, and avoids
// instancing, which software WebGL draws several times slower.

import { POSE_WORDS, QUAD_WORDS, ROW_WORDS, SHAPE_WORDS, type Table } from '../../drawing/draw-list.ts';
import { pageCopies, type Renderer } from '../../drawing/renderer.ts';

// A texel of a table is four words, and a row 1,024 texels. So a quad is one texel, a shape two, and a pose half
// of one. A pose's direction is normalized because some GPUs' cosines are rough, even at 0.
// The tint is the same at each corner, but is not declared `flat`, which is reported to stall Apple's GPUs.
const VERTEX_SHADER = `#version 300 es
uniform highp isampler2D quads, shapes, poses;
uniform mat3 view;
out vec2 uv;
out vec4 tint, region;

ivec4 entry(highp isampler2D table, int index) {
  return texelFetch(table, ivec2(index & 1023, index >> 10), 0);
}

void main() {
  int index = gl_VertexID >> 2;
  ivec4 quad = entry(quads, index);
  int shape = max(quad.z, ~quad.z) * 2;
  ivec4 place = entry(shapes, shape + 1);
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
  vec2 reach = intBitsToFloat(place.zw) + mat2(intBitsToFloat(entry(shapes, shape))) * corner;
  if (quad.z < 0) {
    vec4 pair = intBitsToFloat(entry(poses, index >> 1));
    vec2 pose = (index & 1) == 0 ? pair.xy : pair.zw;
    float angle = radians(mod(pose.x, 360.0));
    vec2 way = normalize(vec2(cos(angle), sin(angle))) * pose.y;
    reach = mat2(way, -way.y, way.x) * reach;
  }
  region = vec4((place.xxyy >> ivec4(0, 16, 0, 16)) & 65535) / 65535.0;
  uv = mix(region.xy, region.zw, corner);
  tint = vec4((quad.wwww >> ivec4(16, 8, 0, 24)) & 255) / 255.0;
  tint.rgb *= tint.a;
  gl_Position = vec4((view * vec3(intBitsToFloat(quad.xy) + reach, 1)).xy, 0, 1);
}`;

// Along a turned edge, a pixel's middle can lie just outside the quad. The clamp keeps it off the neighbour.
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D page;
in vec2 uv;
in vec4 tint, region;
out vec4 color;

void main() {
  color = texture(page, clamp(uv, region.xy, region.zw)) * tint;
}`;

const QUAD_CORNERS = [0, 1, 2, 2, 1, 3];
const NO_LENS = { across: 1, down: 0, x: 0, y: 0 };

function useProgram(gl: WebGL2RenderingContext, fragmentShader: string): WebGLUniformLocation | null {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  ['quads', 'shapes', 'poses'].forEach((name, at): void => {
    gl.uniform1i(gl.getUniformLocation(program, name), at + 1);
    gl.activeTexture(gl.TEXTURE1 + at);
    bindNewTexture(gl);
  });
  return gl.getUniformLocation(program, 'view');
}

function bindNewTexture(gl: WebGL2RenderingContext): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  return texture;
}

/** Holds nothing that cannot be made again, so a lost context only needs a new one of these. */
export function createWebglRenderer(
  gl: WebGL2RenderingContext,
  fragmentShader: string = FRAGMENT_SHADER,
): Renderer {
  const view = useProgram(gl, fragmentShader);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  gl.enable(gl.BLEND);
  gl.enable(gl.SCISSOR_TEST);

  function unpack(premultiplies: boolean, left: number, top: number): void {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplies);
    gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, left);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, top);
  }

  const textures = pageCopies(
    (page): WebGLTexture => {
      const texture = bindNewTexture(gl);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, page.width, page.height);
      return texture;
    },
    (texture, { picture, piece, x, y }): void => {
      gl.bindTexture(gl.TEXTURE_2D, texture);
      unpack(true, piece.x, piece.y);
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        0,
        x,
        y,
        piece.width,
        piece.height,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        picture as ImageBitmap,
      );
      // Left as they are, these would also apply to the tables.
      unpack(false, 0, 0);
    },
    (texture) => gl.deleteTexture(texture),
  );

  function upload(unit: number, { words }: Table, used: number): void {
    const rows = Math.ceil(used / ROW_WORDS);
    gl.activeTexture(unit);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32I, ROW_WORDS / 4, rows, 0, gl.RGBA_INTEGER, gl.INT, words);
  }

  const matrix = new Float32Array(9);
  let room = 0;
  return (list, scale): void => {
    const { width, height } = gl.canvas;
    const { batches, batchCount, quadCount, background } = list;
    textures.sweep(list);
    if (room < quadCount) {
      room = quadCount * 2;
      const indices = new Uint32Array(room * 6).map((_, i) => Math.floor(i / 6) * 4 + QUAD_CORNERS[i % 6]);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    }
    if (quadCount > 0) {
      upload(gl.TEXTURE1, list.quads, quadCount * QUAD_WORDS);
      upload(gl.TEXTURE2, list.shapes, list.shapeCount * SHAPE_WORDS);
      upload(gl.TEXTURE3, list.poses, list.poseCount * POSE_WORDS);
      gl.activeTexture(gl.TEXTURE0);
    }
    gl.viewport(0, 0, width, height);
    gl.scissor(0, 0, width, height);
    gl.clearColor((background >> 16) / 255, ((background >> 8) & 0xff) / 255, (background & 0xff) / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    const scaleX = (2 * scale) / width;
    const scaleY = (-2 * scale) / height;
    for (let index = 0; index < batchCount; index++) {
      const { page, firstQuad, offsetX, offsetY, lens, clip, glow } = batches[index];
      const end = index + 1 < batchCount ? batches[index + 1].firstQuad : quadCount;
      if (clip) {
        const tall = Math.round(Math.max(0, clip.height) * scale);
        const wide = Math.round(Math.max(0, clip.width) * scale);
        gl.scissor(Math.round(clip.x * scale), height - Math.round(clip.y * scale) - tall, wide, tall);
      } else gl.scissor(0, 0, width, height);
      gl.bindTexture(gl.TEXTURE_2D, textures.get(page));
      gl.blendFunc(gl.ONE, glow ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA);
      const { across, down, x, y } = lens ?? NO_LENS;
      matrix[0] = across * scaleX;
      matrix[1] = down * scaleY;
      matrix[3] = -down * scaleX;
      matrix[4] = across * scaleY;
      matrix[6] = (x + offsetX * across - offsetY * down) * scaleX - 1;
      matrix[7] = (y + offsetX * down + offsetY * across) * scaleY + 1;
      gl.uniformMatrix3fv(view, false, matrix);
      gl.drawElements(gl.TRIANGLES, (end - firstQuad) * 6, gl.UNSIGNED_INT, firstQuad * 6 * 4);
    }
  };
}
