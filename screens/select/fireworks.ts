import { cos, ease, type Graphics, sin } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { sceneryTime } from '../_shared/scenery-time.ts';

const COLORS = [palette.lemon, palette.coral, palette.foam, palette.lime, palette.lilac];
const FRAMES_BETWEEN_BURSTS = 12;
const BURSTS_ALIGHT = 7;
const SPARKS = 18;

/** Worked out from the clock alone, so there is nothing to update. */
export function drawFireworks(g: Graphics): void {
  const clock = sceneryTime(g) / FRAMES_BETWEEN_BURSTS;
  for (let burst = Math.max(0, Math.floor(clock) - BURSTS_ALIGHT + 1); burst < clock; burst++) {
    const age = (clock - burst) / BURSTS_ALIGHT;
    // Strides that share no factor with the sky's size scatter the bursts over it.
    const x = 40 + ((burst * 347) % (g.width - 80));
    const y = 30 + ((burst * 37) % 80) + 16 * age * age;
    for (let spark = 0; spark < SPARKS * 2; spark++) {
      const reach = (spark % 2 ? 28 : 46) * ease.out(age);
      const angle = (spark * 180) / SPARKS;
      g.rect(x + reach * cos(angle), y + reach * sin(angle), 3, 3, COLORS[burst % COLORS.length], {
        alpha: 1 - ease.in(age),
      });
    }
  }
}
