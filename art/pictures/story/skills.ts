import { palette as c } from '../../../screens/_shared/palette.ts';
import { ramps } from '../paint/colour.ts';
import { type Gallery, type Picture, strip } from '../paint/picture.ts';
import { hoop, limb, oval, polygon, star, union, within, without } from '../paint/shapes.ts';

function burst(p: Picture, radius: number, size: number, colour: number): void {
  for (let i = 0; i < 7; i++)
    p.fill(
      star(24 + Math.cos(i * 0.9) * radius, 24 + Math.sin(i * 0.9) * radius, size, size / 2.6, 4),
      colour,
    );
}

function slash(p: Picture, f: number): void {
  const thick = [3, 6, 7, 3, 1][f]!;
  const arc = without(oval(12, 12, 32, 32), oval(12 - thick, 12 - thick, 33.5, 33.5));
  p.fill(
    within(arc, (x, y) => x > 2 && y > 2 && y < 18 + f * 16 && y > (f - 2) * 14),
    ramps.ice,
    2,
  ).outline(c.sea);
  if (f === 2) p.fill(star(30, 30, 14, 4, 4, 0.3), c.white);
  if (f > 2) burst(p, f * 5, 7 - f, c.lemon);
}

function wave(p: Picture, f: number): void {
  const [x, r] = [33 - f * 4, [7, 12, 16, 14, 7][f]!];
  const y = 44 - r * 1.3;
  const hollow = oval(x - r * 0.6, y + r * 0.45, r * 0.7, r * 0.6);
  p.fill(without(union(oval(x, y, r), polygon(x, y, x + r, y, 46, 45, x - r, 45)), hollow), ramps.blue, 4);
  for (let i = 0; i < 7; i++)
    p.fill(
      oval(x + Math.cos(2.9 + i * 0.4) * r * 0.85, y + Math.sin(2.9 + i * 0.4) * r * 0.85, r / 4.6),
      ramps.white,
    );
  p.fill(oval(26, 44, 10 + f * 2.6, 2.6), ramps.ice).outline(c.deep);
  if (f > 2) burst(p, f * 5, 3, c.foam);
}

function spark(p: Picture, f: number): void {
  if (f < 3)
    p.fill(
      within(polygon(22, 1, 35, 1, 27, 16, 35, 16, 19, 45, 23, 24, 14, 24), (_, y) => y < 22 + f * 26),
      [c.gold, c.lemon, c.white],
    );
  if (f === 2 || f === 3)
    p.fill(star(24, 26, 27 - f * 4, 7, 8, f), ramps.gold).fill(oval(24, 26, 5), c.white);
  if (f > 1) burst(p, 8 + f * 3, 7 - f, c.lemon);
  p.outline(c.orange);
}

function heal(p: Picture, f: number): void {
  if (f < 4) p.fill(hoop(24, 41 - f * 6, 12 + f * 3, 4.6, 1.6), c.lime);
  [8, 15, 32, 40, 24].forEach((x, i) => {
    const size = [4, 6, 7, 6, 4][f]! - (i % 2);
    p.fill(star(x, 41 - f * 5 - [4, 15, 0, 11, 8][i]!, size + 1, size / 2.6, 4), i % 2 ? c.lemon : c.white);
  });
  p.outline(c.green);
}

function net(p: Picture, f: number): void {
  const [r, y] = [[7, 14, 21, 19, 15][f]!, [11, 17, 24, 26, 29][f]!];
  const mesh = Math.round(r / 3) + 2;
  p.fill(
    within(
      star(24, y, r, r * 0.84, 8),
      (u, v) => Math.floor(u + v) % mesh === 0 || Math.floor(u - v + 48) % mesh === 0,
    ),
    c.sand,
  );
  for (let i = 0; i < 8; i++) {
    const corner = (turn: number, radius: number): [number, number] => [
      24 + Math.sin((turn * Math.PI) / 4) * radius,
      y - Math.cos((turn * Math.PI) / 4) * radius,
    ];
    p.fill(limb(0.9, 0.9, ...corner(i, r), ...corner(i + 0.5, r * 0.75), ...corner(i + 1, r)), c.tan);
    p.part((q) => q.ball(...corner(i, r), 2, 2, ramps.shell), c.bark);
  }
}

export function skills(): Gallery {
  return Object.fromEntries(
    Object.entries({ slash, wave, spark, heal, net }).map(([name, draw]) => [name, strip(48, 48, 5, draw)]),
  );
}
