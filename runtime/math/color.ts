/** `0xff8800` in code, or `'#ff8800'` or `'#f80'` where a file cannot write a hex number. */
export type Color = number | string;

export const NO_TINT = 0xffffff;

const parsed = new Map<string, number>();

export function rgbOf(color: Color): number {
  if (typeof color === 'number') return color;
  let rgb = parsed.get(color);
  if (rgb === undefined) {
    if (!/^#([\da-f]{3}){1,2}$/i.test(color)) throw new Error(`"${color}" is not a colour like "#ff8800"`);
    const digits = color.slice(1);
    const sixDigits = digits.length === 3 ? digits.replace(/./g, (digit) => digit + digit) : digits;
    rgb = parseInt(sixDigits, 16);
    parsed.set(color, rgb);
  }
  return rgb;
}

/** A colour as a vertex holds it: bytes R, G, B, A in memory, not yet multiplied by alpha. */
export function packColor(color: Color, alpha: number): number {
  const rgb = rgbOf(color);
  const opacity = alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 + 0.5 : 0;
  return (opacity << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | ((rgb >> 16) & 0xff);
}
