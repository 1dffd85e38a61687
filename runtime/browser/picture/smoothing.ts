// Smooth scaling for the WebGL back end. Only a game that says `smooth: true` downloads it.

// Samples stay half a texel inside the quad's region, or the edge would blend with its neighbour in the atlas.
// Mipmaps would mix neighbours too, so a picture that is shown small is averaged from a grid of samples instead.
const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D page;
in vec2 uv;
in vec4 tint, region;
out vec4 color;

void main() {
  vec2 size = vec2(textureSize(page, 0));
  vec2 first = (floor(region.xy * size + 0.5) + 0.5) / size;
  vec2 last = (floor(region.zw * size + 0.5) - 0.5) / size;
  vec2 across = dFdx(uv), down = dFdy(uv);
  vec2 samples = clamp(ceil(vec2(length(across * size), length(down * size)) / 1.5), 1.0, 6.0);
  vec4 sum = vec4(0);
  for (float y = 0.5; y < samples.y; y++)
    for (float x = 0.5; x < samples.x; x++)
      sum += textureLod(page, clamp(uv + across * (x / samples.x - 0.5) + down * (y / samples.y - 0.5), first, last), 0.0);
  color = sum / (samples.x * samples.y) * tint;
}`;

/** Makes the atlas pages blend their texels, and gives the fragment shader to draw them with. */
export function useSmoothing(gl: WebGL2RenderingContext): string {
  const sampler = gl.createSampler();
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.samplerParameteri(sampler, filter, gl.LINEAR);
  gl.bindSampler(0, sampler);
  return FRAGMENT_SHADER;
}
