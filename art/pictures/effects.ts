import { palette as c } from '../../screens/_shared/palette.ts';
import { ramps } from './paint/colour.ts';
import { type Picture, strip, type Gallery } from './paint/picture.ts';
import { seeded } from './paint/random.ts';
import { hoop, limb, oval, star, union, within, without } from './paint/shapes.ts';

/** From cold smoke to white heat. */
const heats = [c.storm, c.slate, c.grey, c.wine, c.red, c.orange, c.gold, c.lemon, c.white];

function blast(p: Picture, frame: number): void {
  const random = seeded(11);
  if (frame < 2) {
    const r = 19 + frame * 12;
    const rays = union(star(32, 32, r, r * 0.3, 4, frame * 0.7), star(32, 32, r * 0.8, r * 0.42, 11, frame));
    p.fill(rays, c.lemon)
      .fill(oval(32, 32, r * 0.46), c.white)
      .outline(c.orange);
    return;
  }
  const age = frame - 2;
  // Outer puffs come first and cool first, so the fire sits inside its own smoke.
  for (let i = 25; i >= 0; i--) {
    const out = Math.sqrt(i / 25);
    const angle = i * 2.4 + random() * 0.7;
    const reach = out * [17, 20, 22, 23, 24, 25][age]! + Math.max(0, age - 3) * 3 * (1 - out);
    const r = [8, 9, 8.5, 7.5, 5.5, 3][age]! * (0.6 + random() * 0.55);
    const [x, y] = [32 + Math.cos(angle) * reach, 32 + Math.sin(angle) * reach - age * 0.4];
    const heat = Math.round([9, 8, 6.8, 5, 2, 2][age]! - out * [3, 3.4, 3.4, 4.4, 1, 0.6][age]!);
    const shade = (step: number): number => heats[Math.max(0, Math.min(heat < 3 ? 2 : 8, heat + step))]!;
    const puff = union(oval(x, y, r, r * 0.9), oval(x + r * 0.6, y + r * 0.3, r * 0.55));
    p.fill(
      age > 3 ? without(puff, oval(x + r * 0.5, y + r * 0.7, r * 0.7)) : puff,
      [shade(-1), shade(0), shade(1)],
      age > 3 ? 1 : 2,
    );
  }
  if (age < 4) p.outline(age < 2 ? c.red : c.ink);
  if (age === 0) p.fill(hoop(32, 32, 31, 31, 1.5), c.white);
  for (let i = 0; i < 10 && age > 1 && age < 5; i++) {
    const reach = 16 + age * 2 + random() * 6;
    p.rect(32 + Math.cos(i * 2.4) * reach, 32 + Math.sin(i * 2.4) * reach, 2, 1, c.gold);
  }
}

function splash(p: Picture, frame: number): void {
  const r = 5 + frame * 1.7;
  p.fill(
    within(hoop(12, 17, r, r * 0.45, frame < 3 ? 1.7 : 1), (x) => frame < 4 || Math.floor(x) % 4 > 1),
    c.foam,
  );
  for (let i = -2; i <= 2; i++) {
    const x = 12 + i * (1.8 + frame * 0.8);
    const y = 17 - [7, 13, 15, 12, 7][frame]! * (1 - Math.abs(i) * 0.2);
    if (frame < 2) p.fill(limb(2, 0.9, 12 + i * 1.5, 16, x, y), ramps.ice);
    else p.fill(oval(x, y, 2.8 - frame * 0.45), ramps.ice);
  }
  if (frame === 2) p.fill(limb(2.5, 1, 12, 16, 12, 9), ramps.ice);
}

export function effects(): Gallery {
  const sparks = [
    '..ww.. .wwww. wwwwww wwwwww .wwww. ..ww..',
    '. ..ww .wwww .wwww ..ww',
    '. . ..ww ..ww',
    '. . ..w',
  ];
  const wakes = [
    '. ...wwww ..wwwwwwww .wwwwwwwwwf .fwwwfwwwff ..fff.fff',
    '. ..www..ww .ww.fwwffw .wf..ff..ww ..ff..f.ff ....ff',
    '. ..ff...f .f......ff f..........f .f...f...f ...ff..f',
    '. ...f .........f f ...........f ..f....f',
  ];
  return {
    blast: strip(64, 64, 8, blast),
    splash: strip(24, 24, 5, splash),
    // Pure white, so that a tint comes out exactly.
    spark: strip(6, 6, 4, (p, frame) => p.patch(0, 0, sparks[frame]!, { w: 0xffffff })),
    wake: strip(12, 8, 4, (p, frame) => p.patch(0, 1, wakes[frame]!, { w: c.white, f: c.foam })),
  };
}
