/** `0xff8800` in code, or `'#ff8800'` or `'#f80'` where a file cannot write a hex number. */
export type Color = number | string;

export const NO_TINT = 0xffffff;

const parsed = new Map<string, number>();

export function rgbOf(color: Color): number {
  return typeof color === 'number' ? color : parse(color);
}

function parse(color: string): number {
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

/** A colour as a quad holds it: 0xAARRGGBB, not yet multiplied by alpha. */
export function packColor(color: Color, alpha: number): number {
  const opacity = alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 + 0.5 : 0;
  return (opacity << 24) | (rgbOf(color) & 0xffffff);
}
