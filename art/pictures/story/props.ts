import { palette as c } from '../../../screens/_shared/palette.ts';
import { ramps } from '../paint/colour.ts';
import { type Gallery, Picture, strip } from '../paint/picture.ts';
import { box, hoop, limb, oval, polygon, union, within } from '../paint/shapes.ts';

function chest(p: Picture, open: number): void {
  p.part((q) => {
    if (open)
      q.rect(5, 4, 22, 11, ramps.brass)
        .rect(7, 6, 18, 9, c.bark)
        .rect(4, 14, 24, 5, c.wood)
        .rect(6, 14, 20, 4, c.ink);
    else q.fill(union(box(4, 11, 24, 8), box(5, 9, 22, 3), box(7, 8, 18, 2)), ramps.red, 2);
    q.rect(4, 19, 24, 11, ramps.wood).dash(4, 24, 24, c.bark).dash(4, 18, 24, c.ink).dash(4, 19, 24, c.gold);
    for (const x of [6, 23]) q.rect(x, open ? 19 : 9, 3, open ? 11 : 21, ramps.gold);
  });
  p.part((q) => q.rect(14, 17 + open * 2, 4, 6 - open * 2, ramps.gold).rect(15, 20, 2, 2, c.ink));
}

function lever(p: Picture, pulled: number): void {
  const x = pulled ? 24 : 8;
  p.part((q) =>
    q.fill(limb(1.4, 1.4, 16, 23, x, 9), ramps.steel).ball(x, 8, 3.6, 3.6, pulled ? ramps.green : ramps.red),
  );
  p.part((q) =>
    q.fill(within(oval(16, 26, 7, 7), box(0, 0, 32, 26)), ramps.brass).rect(15, 22, 2, 2, c.bark),
  );
  p.part((q) => q.rect(6, 26, 20, 4, ramps.stone));
}

function gate(): Picture {
  const p = new Picture(32, 32);
  for (const x of [3, 11, 19, 27])
    p.part((q) =>
      q.fill(union(box(x, 4, 2, 27), polygon(x - 1.6, 6, x + 1, 0, x + 3.6, 6)), (u) =>
        u > x ? c.slate : c.silver,
      ),
    );
  for (const y of [10, 23])
    p.part((q) =>
      q.rect(0, y, 32, 3, ramps.iron).patch(3, y + 1, 'g.......g.......g.......g', { g: c.gold }),
    );
  return p;
}

function bell(): Picture {
  return new Picture(32, 32)
    .part((q) => q.fill(hoop(16, 5, 3.6, 3.6, 1.8), ramps.brass).ball(16, 28, 3, 3, ramps.wood))
    .part((q) =>
      q
        .ball(
          16,
          17,
          13,
          15,
          ramps.brass,
          union(oval(16, 13, 7.6, 7), polygon(8.4, 13, 23.6, 13, 25, 21, 28, 25, 4, 25, 7, 21)),
        )
        .rect(3, 24, 26, 3, ramps.gold)
        .dash(8, 20, 16, c.orange)
        .dash(9, 12, 14, c.orange)
        .rect(12, 14, 1, 5, c.white),
    );
}

export function props(): Gallery {
  return { chest: strip(32, 32, 2, chest), lever: strip(32, 32, 2, lever), gate: gate(), bell: bell() };
}

const SIGNS = [
  '...rr... ...rr... ...rr... ...rr... ...rr... ........ ...rr... ...rr...',
  '..bbbb.. .bb..bb. .....bb. ....bb.. ...bb... ........ ...bb... ...bb...',
  '........ .rr..rr. rprrrrrr rrrrrrrr rrrrrrrr .rrrrrr. ..rrrr.. ...rr...',
  '....b... ...bb... ...bsb.. ..bssb.. .bssssb. .bs.ssb. .bssssb. ..bbbb..',
  '...vvvvv ...vvvvv ...v...v ...v...v ...v...v .vvv.vvv vvvv.vvv .vv.....',
];

/** Surprise, question, heart, sweat and note. */
export function emotes(): Picture {
  return strip(16, 16, SIGNS.length, (p, frame) => {
    p.fill(union(box(2, 1, 12, 12), box(1, 2, 14, 10), polygon(6, 13, 10, 13, 7, 16)), ramps.white).outline();
    p.patch(4, 3, SIGNS[frame]!, { r: c.red, p: c.peach, b: c.sea, s: c.sky, v: c.violet });
  });
}
