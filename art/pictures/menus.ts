import { palette as c } from '../../screens/_shared/palette.ts';
import { anchorShape } from './anchor.ts';
import { ramps } from './paint/colour.ts';
import { Picture, strip, type Gallery } from './paint/picture.ts';
import { hoop, oval, placed, polygon, star } from './paint/shapes.ts';

function panel(p: Picture): void {
  p.each((x, y) => {
    const [dx, dy] = [Math.min(x, 23 - x), Math.min(y, 23 - y)];
    if (dx + dy < 2) return;
    // The edges are plain bands, so they survive being stretched as well as tiled.
    const lit = dx < dy ? x < 12 : y < 12;
    p.dot(x, y, [c.ink, lit ? c.lemon : c.gold, c.tan, c.bark, c.ink][Math.min(dx, dy)] ?? c.night);
  });
  for (const x of [0, 17])
    for (const y of [0, 17])
      p.patch(x, y, '.kkkkk. klllggk klwggtk klgbgtk kgggttk kgttttk .kkkkk.', {
        k: c.ink,
        l: c.lemon,
        w: c.white,
        g: c.gold,
        t: c.tan,
        b: c.bark,
      });
}

function medal(p: Picture, rank: number): void {
  const metal = ([[c.bark, c.tan, c.peach], ramps.steel, ramps.brass] as const)[rank]!;
  const face = [c.wood, c.grey, c.orange][rank]!;
  for (const side of [1, -1]) {
    p.part((q) =>
      q
        .fill(
          polygon(24 + side * 17, 1, 24 + side * 6, 1, 24 - side * 4, 18, 24 + side * 7, 18),
          [ramps.green, ramps.blue, ramps.red][rank]!,
        )
        .fill(polygon(24 + side * 13, 1, 24 + side * 10, 1, 24, 18, 24 + side * 3, 18), c.white),
    );
  }
  p.part((q) => {
    q.fill(rank === 2 ? star(24, 30, 17.5, 14.5, 16) : oval(24, 30, 16), metal, 2).fill(oval(24, 30, 12.4), [
      metal[2],
      face,
      metal[0],
    ]);
    q.fill(placed(anchorShape, 25, 31, 1, Math.PI / 2), metal[0]).fill(
      placed(anchorShape, 24, 30, 1, Math.PI / 2),
      metal[2],
    );
  });
  p.fill(star(13, 20, 3 + rank * 1.5, 1.2, 4), c.white);
}

export function menus(): Gallery {
  return {
    panel: strip(24, 24, 1, panel),
    cursor: strip(12, 12, 2, (p, frame) =>
      p.fill(polygon(1 + frame, 0.5, 10.6 + frame, 6, 1 + frame, 11.5, 3 + frame, 6), ramps.gold).outline(),
    ),
  };
}

export function lock(): Picture {
  const p = new Picture(16, 16).fill(hoop(8, 6, 4.5, 5, 2), ramps.steel).outline();
  return p.part((q) => q.rect(2, 7, 12, 8, ramps.brass).patch(6, 9, '.kk. kkkk .kk. .kk.', { k: c.bark }));
}

export function medals(): Picture {
  return strip(48, 48, 3, medal);
}
