import { palette as c } from '../../../screens/_shared/palette.ts';
import { ramps } from '../paint/colour.ts';
import type { Paint, Picture } from '../paint/picture.ts';
import { box, limb, oval, placed, polygon, type Shape, union, within, without } from '../paint/shapes.ts';
import type { Look } from './cast.ts';
import { paired } from './pen.ts';

/** `side` faces right. */
export type View = 'front' | 'side' | 'back';

const above =
  (line: number): Shape =>
  (_, y) =>
    y < line;

function hairOf(look: Look, view: View): Shape {
  const dome = oval(0, -1.5, 8.8, 7.6);
  if (look.cut === 'bald') {
    if (view === 'back') return within(dome, box(-9, -1, 18, 7));
    return view === 'side' ? oval(-5.5, 0, 3.2) : paired(oval(7.6, -2, 1.7, 2.8));
  }
  if (view === 'back') return union(dome, oval(0, 1, 7.5, 5.6));
  if (view === 'side')
    return within(
      dome,
      polygon(-10, -10, 10, -10, 9, -1, 5, -3, 2, -1.5, 0, -2.5, -1, 1, -4, 1, -4, 7, -10, 7),
    );
  if (look.cut) return without(dome, polygon(0, -5, 3, -2.6, 6.3, -1, 7, 8, -7, 8, -6.3, -1, -3, -2.6));
  return without(
    dome,
    polygon(
      -6.6,
      0,
      -5,
      -3,
      -3.5,
      -1.6,
      -1.5,
      -3.6,
      0.5,
      -1.4,
      2.5,
      -3.6,
      4.5,
      -1.8,
      5.4,
      -3,
      6.6,
      0,
      8,
      8,
      -8,
      8,
    ),
  );
}

function tressesOf(look: Look, view: View): Shape | undefined {
  const x = { front: 8, side: -7.5, back: 0 }[view];
  if (look.cut === 'plait') return union(oval(x, 4.5, 2.4), oval(x, 8, 2.2), oval(x, 11, 1.7));
  if (look.cut === 'bun') return oval(view === 'side' ? -5 : 0, -9.5, 4.2, 3.4);
  if (look.cut === 'bunches') return view === 'side' ? oval(-9, 0, 3, 4) : paired(oval(10, 0, 2.6, 4));
  if (look.cut === 'long') return view === 'side' ? oval(-6, 3, 3.6, 7) : paired(oval(8.4, 3, 2.4, 6.4));
  return undefined;
}

/** Hair, whiskers and hat at any scale, so that sprites and portraits agree. `face` adds the features. */
export function head(
  p: Picture,
  look: Look,
  view: View,
  cx: number,
  cy: number,
  scale: number,
  face: () => void,
): void {
  const at = (shape: Shape): Shape => placed(shape, cx, cy, scale);
  const depth = scale > 2 ? 3 : 1;
  const piece = (shape: Shape, paint: Paint, edge: number = c.ink): void => {
    p.part((q) => q.fill(at(shape), paint, depth), edge);
  };
  const trim = (shape: Shape, paint: Paint): void => {
    p.fill(at(shape), paint);
  };
  const turn = view === 'side' ? 3 : 0;
  const tresses = tressesOf(look, view);
  if (tresses) piece(tresses, look.hair);
  p.part((q) => {
    const hair = at(hairOf(look, view));
    if (view !== 'side') q.fill(at(paired(oval(8, 1.8, 1.3, 1.7))), look.skin);
    q.fill(at(union(oval(0, 0.8, 7.7, 6.3), oval(0, -1.5, 7.4, 6.4))), look.skin, depth);
    q.fill((x, y) => q.has(x, y) && hair(x, y - depth / 1.5), look.skin[0]);
    q.ball(cx, cy - 2 * scale, 10 * scale, 8 * scale, look.hair, hair);
  });
  if (look.cut !== 'long' && tresses && view === 'back') piece(tresses, look.hair, look.hair[0]);
  if (view !== 'back') {
    if (look.beard === 'full' || look.beard === 'long') {
      const chin =
        look.beard === 'long'
          ? polygon(turn - 6, 6, turn + 6, 6, turn + 2, 13, turn, 15, turn - 2, 13)
          : oval(turn, 7, 4, 3.4);
      const jaw = without(oval(turn / 2, 4, 7.8 - turn / 2, 5.4), union(above(2.4), oval(turn, 2, 6, 2.6)));
      p.part((q) => q.fill(at(union(jaw, chin)), look.hair, depth), look.hair[0]);
    }
    face();
    if (look.beard) {
      const whiskers = at(placed(paired(limb(1.15, 0.55, 1.2, 4.3, 3.5, 5.6, 5, 3.8)), turn, 0));
      if (scale > 2) p.part((q) => q.fill(whiskers, look.hair), look.hair[0]);
      else p.fill(whiskers, look.hair[look.beard === 'moustache' ? 1 : 2]);
    }
  }
  if (!look.hat) return;
  const [kind, cloth] = look.hat;
  const badge = (y: number): void => {
    if (view !== 'back') trim(oval(turn * 1.4, y, 1.4, 1.2), ramps.gold);
  };
  if (kind === 'sailor') {
    piece(union(oval(0, -8.4, 8.6, 3), box(-7, -7, 14, 2)), cloth);
    trim(box(-7, -7, 14, 2), c.sea);
    badge(-8.6);
  } else if (kind === 'peaked') {
    piece(union(oval(0, -9, 9.6, 3.2), box(-8, -8, 16, 4)), cloth);
    trim(box(-8, -7, 16, 3), c.deep);
    if (view !== 'back') piece(oval(turn * 1.8, -4, 6.5, 1.2), ramps.iron);
    badge(-8.4);
  } else if (kind === 'tricorn') {
    const brim = paired(polygon(-1, -3.6, 8, -4.4, 12.5, -6, 11, -9, 6, -9.4, 3, -12.5, -1, -13));
    piece(brim, ramps.gold);
    trim((x, y) => brim(x, y - 1.1) && brim(x, y), cloth);
    badge(-7.5);
  } else if (kind === 'wool') {
    piece(oval(-turn, -11.5, 2.2), ramps.white);
    piece(within(oval(0, -4, 8.4, 6.8), above(-4)), cloth);
    trim(box(-8.6, -6.4, 17.2, 2.6), (x) => cloth[Math.floor(x / Math.floor(scale)) % 2 ? 2 : 1]);
  } else if (kind === 'brimmed') {
    piece(union(oval(0, -5.4, 12.4, 2.3), within(oval(0, -6, 7, 6.4), above(-5))), cloth);
    trim(box(-6.6, -8, 13.2, 1.6), cloth[0]);
  } else {
    piece(union(oval(-9.4, -2.6, 1.8), limb(1, 1.4, -9.6, -2, -11, 2)), cloth);
    piece(
      within(oval(0, -2.6, 9.2, 7.6), (x, y) => y < -5.4 + (x * x) / 32),
      cloth,
    );
    for (const x of [-5, 0, 5]) trim(oval(x + 0.4, -7.6 + Math.abs(x) / 4, 0.7), c.white);
  }
}
