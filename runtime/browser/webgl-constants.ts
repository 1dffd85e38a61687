// A bundler can write these as numbers, where `gl.NAME` would be downloaded in full. Each takes its
// type from the DOM's, so a wrong value does not compile.

type Gl = WebGL2RenderingContext;

export const BLEND: Gl['BLEND'] = 0x0be2;
export const COLOR_BUFFER_BIT: Gl['COLOR_BUFFER_BIT'] = 0x4000;
export const ELEMENT_ARRAY_BUFFER: Gl['ELEMENT_ARRAY_BUFFER'] = 0x8893;
export const FRAGMENT_SHADER: Gl['FRAGMENT_SHADER'] = 0x8b30;
export const INT: Gl['INT'] = 0x1404;
export const NEAREST: Gl['NEAREST'] = 0x2600;
export const ONE: Gl['ONE'] = 0x0001;
export const ONE_MINUS_SRC_ALPHA: Gl['ONE_MINUS_SRC_ALPHA'] = 0x0303;
export const RGBA: Gl['RGBA'] = 0x1908;
export const RGBA32I: Gl['RGBA32I'] = 0x8d82;
export const RGBA8: Gl['RGBA8'] = 0x8058;
export const RGBA_INTEGER: Gl['RGBA_INTEGER'] = 0x8d99;
export const SCISSOR_TEST: Gl['SCISSOR_TEST'] = 0x0c11;
export const STATIC_DRAW: Gl['STATIC_DRAW'] = 0x88e4;
export const TEXTURE0: Gl['TEXTURE0'] = 0x84c0;
export const TEXTURE1: Gl['TEXTURE1'] = 0x84c1;
export const TEXTURE2: Gl['TEXTURE2'] = 0x84c2;
export const TEXTURE_2D: Gl['TEXTURE_2D'] = 0x0de1;
export const TEXTURE_MAG_FILTER: Gl['TEXTURE_MAG_FILTER'] = 0x2800;
export const TEXTURE_MIN_FILTER: Gl['TEXTURE_MIN_FILTER'] = 0x2801;
export const TRIANGLES: Gl['TRIANGLES'] = 0x0004;
export const UNPACK_PREMULTIPLY_ALPHA_WEBGL: Gl['UNPACK_PREMULTIPLY_ALPHA_WEBGL'] = 0x9241;
export const UNSIGNED_BYTE: Gl['UNSIGNED_BYTE'] = 0x1401;
export const UNSIGNED_INT: Gl['UNSIGNED_INT'] = 0x1405;
export const VERTEX_SHADER: Gl['VERTEX_SHADER'] = 0x8b31;
