import { palette as c } from '../../../screens/_shared/palette.ts';
import { ramps } from '../paint/colour.ts';
import { type Gallery, Picture, strip } from '../paint/picture.ts';
import { box, hoop, limb, oval, placed, polygon, union, within } from '../paint/shapes.ts';
import { cast, type Look } from './cast.ts';
import { head } from './head.ts';
import { mirrored, shirt } from './walkers.ts';

export type Weapon = (p: Picture, x: number, y: number, angle: number) => void;

const anchor: Weapon = (p, x, y, angle) => {
  const flukes = union(
    within(hoop(0, -10, 7.5, 7, 2.8), (_, v) => v < -10),
    polygon(-9, -12, -3.5, -11, -7, -7),
    polygon(9, -12, 3.5, -11, 7, -7),
  );
  p.part((q) =>
    q.fill(
      placed(
        union(flukes, box(-1.4, -16, 2.8, 19), box(-4, -5, 8, 2), hoop(0, 5, 3, 3, 1.6)),
        x,
        y,
        1,
        angle,
      ),
      ramps.steel,
    ),
  );
};

const net: Weapon = (p, x, y, angle) => {
  const bag = placed(union(oval(0, -12, 6, 6), oval(4.5, -5, 4.5, 8)), x, y, 1, angle);
  p.part((q) => q.fill(bag, (u, v) => ((u + v) % 4 && (u - v) % 4 ? c.teal : c.foam)));
  p.part((q) =>
    q.fill(placed(union(hoop(0, -12, 6.5, 6.5, 1.6), box(-1, -6, 2, 15)), x, y, 1, angle), ramps.tan),
  );
};

function fighter(look: Look, weapon: Weapon, frame: number): Picture {
  const p = new Picture(48, 64);
  const [attack, down] = [frame === 2, frame === 3];
  const x = attack || down ? 20 : 18;
  const y = 37 + [0, 1, 2, 11][frame]!;
  const feet = down ? [7, 27] : attack ? [7, 28] : [12, 24];
  for (const foot of feet)
    p.part((q) =>
      q
        .fill(
          limb(
            3.2,
            2.4,
            x + Math.sign(foot - x) * 2,
            Math.min(58, y + 13),
            foot + 1,
            down ? 58 : 54,
            foot,
            59,
          ),
          look.skirt ? look.skin : look.legs,
        )
        .fill(oval(foot + 1, 61, 4, 2.2), ramps.wood),
    );
  const [handX, handY, angle] = attack ? [30, y + 5, 0.95] : [35, y + 6, 0.15];
  if (!down) {
    weapon(p, handX, handY, angle);
    p.part((q) =>
      q
        .fill(limb(2.2, 2, x + 4, y + 4, handX - 4, handY + 3, handX, handY), look.skin)
        .ball(handX, handY, 2.7, 2.7, look.skin),
    );
  }
  p.part((q) => {
    q.fill(union(oval(x, y + 6, 7, 8), box(x - 6, y + 6, 12, 7)), shirt(look, 2), 2);
    if (look.skirt)
      q.fill(
        polygon(x - 6, y + 10, x + 6, y + 10, x + 10, Math.min(62, y + 19), x - 10, Math.min(62, y + 19)),
        look.legs,
        2,
      );
    q.rect(x - 6, y + (look.skirt ? 9 : 12), 12, 2, c.bark);
  });
  p.part((q) =>
    q
      .fill(limb(2.2, 2.2, x - 5, y + 4, x - 11, y + 8, attack ? x - 13 : x - 5, y + 11), look.skin)
      .ball(x - 5, y + 4, 3, 3, look.top),
  );
  const { scarf } = look;
  if (scarf)
    p.part((q) =>
      q.fill(
        union(
          polygon(x - 6, y - 1, x + 7, y - 1, x + 2, y + 6),
          polygon(x - 4, y, x - 15, y - 2 + frame, x - 12, y + 3),
        ),
        scarf,
      ),
    );
  const [cx, cy] = [x + (attack || down ? 2 : 0), y - (down ? 7 : 10)];
  head(p, look, 'side', cx, cy, 1.35, () => {
    const key = { k: c.ink, w: c.white, b: c.coral, r: c.wine };
    for (const dx of [1, 6])
      p.patch(cx + dx, cy, down ? 'k.k .k. k.k' : attack ? 'kk. .kk .kk .kk' : '.kw .kk .kk .kk', key);
    p.patch(
      cx - 2,
      cy + 4,
      attack
        ? 'bb....... .....rrr. .....rbr.'
        : down
          ? 'bb....... ......... .....rrr.'
          : 'bb....... ....r..r. .....rr..',
      key,
    );
  });
  if (down) p.part((q) => q.patch(36, 30, '.f. .f. fwf fff .f.', { f: c.sky, w: c.white }));
  return mirrored(p);
}

/** Two idle frames, the attack, and knocked down. */
export function fighterSheet(look: Look, weapon: Weapon): Picture {
  return strip(48, 64, 4, (p, frame) => p.stamp(fighter(look, weapon, frame)));
}

export function heroes(): Gallery {
  return { pip: fighterSheet(cast.pip, anchor), mira: fighterSheet(cast.mira, net) };
}
