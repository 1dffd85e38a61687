import { palette as c } from '../../../screens/_shared/palette.ts';
import { banded, mix, type Ramp } from '../paint/colour.ts';
import { type Gallery, Picture, strip } from '../paint/picture.ts';
import { box, hoop, oval, star, union, within } from '../paint/shapes.ts';

/** For a single note, a chord and a hold. */
const PAPERS: Ramp[] = [
  [c.red, c.orange, c.lemon],
  [c.sea, c.sky, c.white],
  [c.pine, c.green, c.lemon],
];

/** Lit from inside, so it is brightest in the middle and not at the top left. */
function lantern(p: Picture, paper: Ramp, ribGap: number): void {
  const centre = p.width / 2;
  const radius = centre - 2;
  p.fill(oval(centre, centre, radius), (x, y) => {
    const [u, v] = [(x + 0.5 - centre) / radius, (y + 0.5 - centre) / radius];
    const colour = banded(paper, 1.12 - Math.hypot(u, v) ** 1.4, x, y, 3);
    const isRib = Math.round(y + v * u * u * radius * 0.3 + ribGap / 2) % ribGap === 0;
    return isRib ? mix(colour, paper[0], 0.3) : colour;
  });
  const cap = Math.ceil(p.width / 16);
  for (const y of [1, p.height - 1 - cap])
    p.rect(centre - radius * 0.4, y, radius * 0.8, cap, cap > 2 ? [c.ink, c.bark, c.gold] : c.bark);
  p.outline();
}

function pad(p: Picture, frame: number): void {
  const plate = union(box(2, 0, 78, 82), box(0, 2, 82, 78), box(1, 1, 80, 80));
  const face = frame ? c.violet : mix(c.night, c.ink, 0.35);
  p.fill(plate, frame ? [c.violet, c.lilac, c.white] : [c.ink, c.plum, mix(c.plum, c.mauve, 0.6)]);
  p.rect(3, 3, 76, 76, (x, y) => banded([face, mix(face, c.plum, 0.6)], y / 82, x, y, 3));
  p.fill(hoop(41, 41, 37, 37, 1), mix(face, c.lilac, 0.14));
  p.fill(within(star(41, 41, 7, 2, 4), plate), mix(face, c.lilac, 0.2));
}

function glow(): Picture {
  const p = new Picture(64, 64);
  return p.each((x, y) => {
    const strength = Math.max(0, 1 - Math.hypot(x - 31.5, y - 31.5) / 32) ** 1.6;
    p.dot(x, y, 0xffffff, Math.round(strength * 12) * 21);
  });
}

export function lanterns(): Gallery {
  return { lamp: strip(16, 16, 3, (p, frame) => lantern(p, PAPERS[frame], 3)), glow: glow() };
}

export function panels(): Gallery {
  return {
    lantern: strip(76, 76, 3, (p, frame) => lantern(p, PAPERS[frame], 7)),
    pad: strip(82, 82, 2, pad),
    ring: new Picture(80, 80).fill(hoop(40, 40, 39, 39, 3), 0xffffff),
    spark: new Picture(13, 13).fill(star(6.5, 6.5, 7, 2, 4), 0xffffff),
  };
}
