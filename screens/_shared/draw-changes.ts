import type { Area, Graphics } from 'gameflag';
import type { Change } from './gear-changes.ts';

const SMALLEST = 8;

/** Each phrase's place at a size, in lines of this width. */
function flow(g: Graphics, phrases: readonly Change[], size: number, width: number): Area[] {
  let [x, y] = [0, 0];
  return phrases.map(({ text }) => {
    const wide = g.measure(text, { size }).width;
    if (x > 0 && x + wide > width) [x, y] = [0, y + size + 2];
    const place = { x, y, width: wide, height: size };
    x += wide + size * 0.75;
    return place;
  });
}

/** Phrases in their own colours, one after another, at the largest size that fits. */
export function drawChanges(g: Graphics, phrases: readonly Change[], area: Area): void {
  const fits = ({ x, y, width, height }: Area): boolean =>
    x + width <= area.width && y + height <= area.height;
  let size = 16;
  while (size > SMALLEST && !flow(g, phrases, size, area.width).every(fits)) size--;
  flow(g, phrases, size, area.width).forEach(({ x, y }, at) => {
    const { text, color } = phrases[at];
    g.text(text, area.x + x, area.y + y, { size, color });
    g.announce(text);
  });
}
