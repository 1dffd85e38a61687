import { palette as c } from '../../../screens/_shared/palette.ts';
import { ramps } from '../paint/colour.ts';
import { type Gallery, type Paint, Picture, strip } from '../paint/picture.ts';
import { box, hoop, limb, oval, polygon, union } from '../paint/shapes.ts';
import { cast, type Look } from './cast.ts';
import { head, type View } from './head.ts';

export function mirrored(source: Picture): Picture {
  const flipped = new Picture(source.width, source.height);
  return flipped.each((x, y) => {
    if (source.has(x, y)) flipped.dot(source.width - 1 - x, y, source.colour(x, y));
  });
}

export function shirt(look: Look, band: number): Paint {
  const { stripes, top } = look;
  return stripes === undefined ? top : (_, y) => (Math.floor(y / band) % 2 ? stripes : top[1]);
}

function features(p: Picture, look: Look, view: View, y: number): void {
  const key = { k: c.ink, w: c.white, b: c.coral, m: c.wine, g: c.bark, f: c.foam };
  const eyes = view === 'side' ? [17, 21] : [12, 18];
  for (const x of eyes) {
    if (look.glasses) p.patch(x - 1, y - 1, '.gg. gwkg gfkg .gg.', key);
    else p.patch(x, y, view === 'side' && x > 20 ? 'k k k' : 'kw kk kk', key);
  }
  if (look.beard) return;
  if (view === 'side') p.patch(15, y + 3, 'bb..... ....mm.', key);
  else p.patch(10, y + 3, 'bb........bb .....mm.....', key);
}

function carried(p: Picture, look: Look, view: View, y: number): void {
  const x = { front: 25, side: 24, back: 6 }[view];
  if (look.carries === 'lantern')
    p.part((q) =>
      q.patch(x - 2, y + 5, '.kkk. ooooo glwlg glllg ggggg ooooo', {
        k: c.slate,
        o: c.wood,
        g: c.gold,
        l: c.lemon,
        w: c.white,
      }),
    );
  if (look.carries === 'staff')
    p.part((q) => q.rect(x, y - 2, 2, 38 - y, ramps.wood).ball(x + 1, y - 2, 2.6, 2.6, ramps.shell));
  if (look.carries === 'rod')
    p.part((q) =>
      q
        .fill(limb(0.9, 0.6, x, y + 10, x, y - 2, x + (x > 16 ? 5 : -4), y - 12), c.tan)
        .fill(hoop(x, y + 7, 2, 2, 1.4), c.silver),
    );
  if (look.carries === 'drum' && view !== 'back') {
    const middle = view === 'side' ? 22 : 16;
    p.part((q) =>
      q
        .rect(middle - 5, y + 6, 10, 6, (u, v) => ((u + v) % 4 ? c.red : c.gold))
        .fill(oval(middle, y + 6, 5.4, 2.2), ramps.sand),
    );
  }
}

function figure(look: Look, view: View, stride: number): Picture {
  const p = new Picture(32, 40);
  const y = 23 + (look.short ?? 0) - Math.abs(stride);
  const hip = 33 + Math.floor((look.short ?? 0) / 2) - Math.abs(stride);
  const side = view === 'side';
  const half = (side ? 4 : 5) + (look.stout ? 1 : 0);
  const arm = (from: number, to: number, reach: number): void => {
    p.part((q) =>
      q.fill(limb(1.7, 1.6, from, y + 2, to, reach - 2), look.top).fill(oval(to, reach, 1.8), look.skin[1]),
    );
  };
  if (view === 'back') carried(p, look, view, y);
  for (const leg of [-1, 1]) {
    const x = side ? 14 + leg * stride * 3 + (stride ? 0 : leg) : 14 + leg * 3;
    const sole = side || leg !== stride ? 39 : 37;
    p.part((q) =>
      q
        .fill(
          polygon(side ? 14 : x, hip - 2, (side ? 14 : x) + 4, hip - 2, x + 4, sole - 2, x, sole - 2),
          look.legs,
        )
        .rect(x, sole - 2, side ? 5 : 4, 2, c.bark)
        .dash(x + 1, sole - 2, 2, c.wood),
    );
  }
  if (!side)
    for (const hand of [-1, 1])
      arm(16 + hand * half, 16 + hand * (half + 2.4), hip - 3 + hand * stride * 1.5);
  p.part((q) => {
    q.fill(
      union(box(16 - half, y, half * 2, hip - y), oval(16, y + 5, half + (look.stout ? 1 : 0), 4)),
      shirt(look, 2),
      2,
    );
    if (look.skirt)
      q.fill(
        polygon(16 - half, hip - 4, 16 + half, hip - 4, 18.5 + half + stride, 36, 13.5 - half + stride, 36),
        look.legs,
        2,
      );
    else q.dash(16 - half, hip - 1, half * 2, c.bark);
    if (view === 'back') {
      if (look.apron)
        q.dash(16 - half, hip - 4, half * 2, look.apron[1]).rect(15, hip - 4, 2, 3, look.apron[1]);
      return;
    }
    if (look.apron) q.rect(side ? 18 : 12, y + 3, side ? half - 1 : 8, hip - y - 1, look.apron);
    if (look.buttons)
      q.patch(side ? 20 : 13, y + 3, side ? 'g . g . g' : 'g....g . g....g . g....g', { g: c.gold });
  });
  if (look.scarf)
    p.fill(
      side ? polygon(8, y + 1, 21, y - 1, 21, y + 4, 15, y + 2) : polygon(10, y, 22, y, 16, y + 5.5),
      look.scarf[1],
    );
  if (side) arm(15, 15 - stride * 4, hip - 3);
  head(p, look, view, 16, y - 8, 1, () => features(p, look, view, y - 8));
  if (view !== 'back') carried(p, look, view, y);
  return p;
}

/** Rows face down, left, right and up. */
export function walker(look: Look): Picture {
  const sheet = new Picture(128, 160);
  (['front', 'side', 'side', 'back'] as const).forEach((view, row) => {
    const walk = strip(32, 40, 4, (cell, _, sway) => {
      const drawn = figure(look, view, sway);
      cell.stamp(row === 1 ? mirrored(drawn) : drawn);
    });
    sheet.stamp(walk, 0, row * 40);
  });
  return sheet;
}

export function walkers(): Gallery {
  return Object.fromEntries(Object.entries<Look>(cast).map(([name, look]) => [name, walker(look)]));
}
