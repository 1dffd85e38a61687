import {
  createTally,
  HEIGHT,
  SPRITE_SIZE,
  spriteStarts,
  WIDTH,
} from '../games/stress/screens/_shared/work.ts';
import { drawQuads } from './quads.ts';

const HALF = SPRITE_SIZE / 2;
const count = Number(location.hash.slice(1));
const starts = spriteStarts(count);
const tally = createTally();

void drawQuads(count, (corners): void => {
  const { x, y, vx, vy } = starts;
  for (let i = 0, at = 0; i < x.length; i++, at += 8) {
    const across = (x[i] += vx[i]);
    const down = (y[i] += vy[i]);
    if (across < 0 || across > WIDTH) vx[i] = -vx[i];
    if (down < 0 || down > HEIGHT) vy[i] = -vy[i];
    corners[at] = corners[at + 4] = across - HALF;
    corners[at + 1] = corners[at + 3] = down - HALF;
    corners[at + 2] = corners[at + 6] = across + HALF;
    corners[at + 5] = corners[at + 7] = down + HALF;
  }
  tally.endStep();
});
