import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, ramps, type Ramp } from '../pictures/paint/colour.ts';
import { Picture } from '../pictures/paint/picture.ts';
import { box, hoop, limb, oval, polygon, union } from '../pictures/paint/shapes.ts';
import { grain } from './terrain.ts';
import { grounded, prop, type Prop } from './tileset.ts';

const LETTERS: Record<string, string> = {
  I: '111 010 010 010 111',
  N: '101 111 111 101 101',
  S: '111 100 111 001 111',
  H: '101 101 111 101 101',
  O: '111 101 101 101 111',
  P: '111 101 111 100 100',
  A: '010 101 111 101 101',
  L: '100 100 100 100 111',
};

export function pane(p: Picture, x: number, y: number, glass: number = c.sky): void {
  p.rect(x, y, 18, 20, c.bark)
    .rect(x + 2, y + 2, 14, 16, glass)
    .patch(x + 3, y + 3, '..ww .ww. ww.. w...', { w: c.white });
  p.rect(x + 8, y, 2, 20, c.wood)
    .rect(x, y + 9, 18, 2, c.wood)
    .rect(x - 1, y + 19, 20, 3, ramps.tan);
}

function doorway(p: Picture, x: number, open: boolean): void {
  const y = p.height - 34;
  p.fill(union(oval(x + 16, y + 12, 14, 12), box(x + 2, y + 12, 28, 22)), ramps.stone);
  p.fill(union(oval(x + 16, y + 13, 11, 10), box(x + 5, y + 13, 22, 18)), (u, v) =>
    open ? mix(c.ink, c.orange, Math.max(0, Math.floor((v - y - 13) / 4)) * 0.17) : u % 5 ? c.wood : c.bark,
  );
  if (open) p.rect(x + 5, y + 9, 5, 22, ramps.wood);
  p.rect(x + (open ? 8 : 22), y + 19, 2, 2, c.gold);
}

/** A timbered house. One with a signboard has an open door that can be walked into. */
export function house(columns: number, rows: number, door: number, roof: Ramp, sign = ''): Prop {
  const wall = '#'.repeat(columns);
  const front = sign ? `${wall.slice(0, door)}.${wall.slice(door + 1)}` : wall;
  return prop(
    ['^'.repeat(columns), ...Array.from({ length: rows - 2 }, () => wall), front].join(' '),
    (p) => {
      const [w, h] = [p.width, p.height];
      const eave = h - 62;
      p.rect(5, eave, w - 10, 62, (x, y) =>
        mix(mix(c.white, c.sand, grain(x >> 1, y) < 0.06 ? 1 : 0.5), c.mauve, y < eave + 8 ? 0.4 : 0),
      );
      p.rect(5, h - 11, w - 10, 11, (x, y) =>
        y % 5 === 0 || (x + Math.floor(y / 5) * 5) % 10 === 0 ? c.slate : c.grey,
      );
      p.rect(5, h - 14, w - 10, 3, ramps.wood);
      for (const x of [4, w - 9]) p.rect(x, eave, 5, 62, ramps.wood);
      for (let column = 0; column < columns; column++) {
        if (column === door) continue;
        const x = column * 32 + 7 + (column === 0 ? 5 : column === columns - 1 ? -5 : 0);
        pane(p, x, h - 46, sign === 'INN' ? c.lemon : c.sky);
        p.rect(x - 1, h - 23, 20, 5, ramps.wood);
        for (let i = 0; i < 5; i++)
          p.patch(x - 1 + i * 4, h - 27 + (i % 2), '.ff. gffg gggg', {
            f: i % 2 ? c.white : c.red,
            g: c.green,
          });
        if (sign === 'SHOP')
          p.rect(x - 3, h - 52, 24, 10, (u) => ((u - x + 3) % 8 < 4 ? c.red : c.white)).dash(
            x - 3,
            h - 42,
            24,
            c.wine,
          );
      }
      p.part((q) => {
        q.fill(polygon(14, 14, w - 14, 14, w - 1, eave, 1, eave), (x, y) => {
          const course = y >> 3;
          const u = (x + course * 5) % 10;
          if (y % 8 === 7 || u === 0 || (y % 8 === 6 && (u === 1 || u === 9))) return roof[0];
          return y % 8 === 0
            ? mix(roof[0], roof[1], 0.6)
            : mix(
                roof[1],
                roof[2],
                grain(Math.floor((x + course * 5) / 10), course) * 0.4 + (y % 8 === 5 ? 0.25 : 0),
              );
        });
        q.rect(12, 11, w - 24, 6, roof).rect(1, eave - 2, w - 2, 4, ramps.wood);
      });
      p.part((q) =>
        q
          .rect(w - 46, 6, 14, 26, ramps.stone)
          .rect(w - 48, 3, 18, 6, ramps.steel)
          .rect(w - 44, 4, 10, 2, c.ink),
      );
      const mid = door * 32 + 16;
      if (sign) {
        p.part((q) => {
          q.fill(polygon(mid, eave - 44, mid + 30, eave + 2, mid - 30, eave + 2), ramps.wood, 2);
          q.fill(polygon(mid, eave - 35, mid + 23, eave + 2, mid - 23, eave + 2), c.sand);
          q.ball(mid, eave - 12, 7, 7, ramps.blue).fill(hoop(mid, eave - 12, 8, 8, 2), c.bark);
        });
        const left = mid - sign.length * 4 + 1;
        p.part((q) => q.rect(left - 4, eave + 8, sign.length * 8 + 6, 16, [c.bark, c.bark, c.tan]));
        sign.split('').forEach((letter, i) => {
          const big = (
            letter === 'N' ? '110011 111011 111111 110111 110011' : LETTERS[letter]!.replace(/\d/g, '$&$&')
          ).replace(/\d+/g, '$& $&');
          p.patch(left + i * 8, eave + 11, big, { 1: c.gold });
        });
      }
      doorway(p, door * 32, sign !== '');
    },
  );
}

export const lighthouse = prop(
  '^^^ ^^^ ^^^ ^^^ ### ### #.#',
  (p, frame) => {
    p.fill(polygon(28, 70, 68, 70, 86, 212, 10, 212), (x, y) => {
      const u = (x - 48) / (20 + (y - 70) * 0.127);
      const band =
        Math.floor((y - 70 + u * u * 5) / 27) % 2 ? ramps.red : ([c.grey, c.silver, c.white] as const);
      return u > 0.6 ? band[0] : u > -0.7 && u < -0.15 ? band[2] : mix(band[1], band[2], u < 0.3 ? 0.4 : 0);
    });
    for (let i = 0; i < 12; i++) p.rect(3 + (i % 6) * 15, 204 + Math.floor(i / 6) * 10, 15, 10, ramps.stone);
    p.rect(32, 34, 32, 30, frame % 2 ? c.lemon : c.gold).ball(48, 47, 7 + (frame % 2), 9, [
      c.lemon,
      c.white,
      c.white,
    ]);
    for (const x of [31, 40, 54, 63]) p.rect(x, 34, 2, 30, c.storm);
    p.part((q) =>
      q.ball(48, 28, 24, 20, ramps.red, polygon(48, 9, 74, 35, 22, 35)).ball(48, 7, 3, 4, ramps.gold),
    );
    p.part((q) => q.rect(18, 66, 60, 7, ramps.iron));
    p.rect(18, 56, 60, 2, c.storm);
    for (let x = 18; x < 78; x += 8.3) p.rect(x, 56, 2, 10, c.storm);
    pane(p, 39, 98);
    pane(p, 39, 150);
    doorway(p, 32, true);
  },
  2,
);

export const tug = prop(
  '..... ##### #####',
  (p, frame) => {
    const q = new Picture(160, 96);
    q.fill(polygon(4, 58, 156, 52, 136, 90, 16, 90), (_, y) =>
      y > 84 ? c.night : y > 80 ? c.white : y > 76 ? c.wine : c.red,
    );
    q.part((r) =>
      r
        .fill(polygon(4, 54, 16, 42, 124, 42, 157, 52, 128, 68, 12, 68), ramps.white)
        .fill(polygon(9, 54, 18, 45, 123, 45, 147, 52, 127, 64, 15, 64), (_, y) => (y % 4 ? c.tan : c.wood)),
    );
    q.part((r) =>
      r.rect(48, 9, 16, 38, ramps.gold).rect(48, 7, 16, 6, ramps.iron).rect(48, 19, 16, 5, ramps.red),
    );
    q.part((r) =>
      r.rect(40, 41, 36, 19, ramps.white).rect(72, 24, 42, 36, ramps.white).rect(68, 15, 50, 11, ramps.red),
    );
    for (const x of [77, 89, 101]) q.rect(x, 30, 9, 11, ramps.blue);
    for (const x of [49, 62]) q.ball(x, 50, 4, 4, ramps.blue);
    for (const x of [28, 58, 88, 118]) q.fill(hoop(x, 75, 7, 7, 4), ramps.iron);
    q.fill(hoop(93, 51, 6, 6, 3), ramps.shell).fill(hoop(25, 54, 8, 5, 3), ramps.sand);
    p.stamp(q, 0, frame >> 1).fill(limb(1, 1, 0, 46, 5, 58, 16, 54), c.sand);
    for (let x = 12; x < 138; x += 12) p.rect(x + (frame % 2) * 2, 89, 10, 2, c.foam);
  },
  4,
);

export const bellFrame = grounded(
  prop('^^^ ###', (p) => {
    p.rect(4, 48, 88, 14, ramps.stone).rect(4, 48, 88, 6, c.silver);
    p.part((q) => {
      for (const x of [18, 71]) q.rect(x, 14, 7, 39, ramps.wood);
      q.fill(union(limb(2, 2, 24, 32, 34, 20), limb(2, 2, 72, 32, 62, 20)), ramps.wood).rect(
        14,
        16,
        68,
        6,
        ramps.wood,
      );
      q.fill(hoop(48, 26, 4, 5, 2), ramps.brass);
    });
    p.part((q) =>
      q.fill(polygon(20, 2, 76, 2, 90, 15, 6, 15), (x, y) => (y % 5 === 4 || x % 8 === 0 ? c.deep : c.sea)),
    );
  }),
  46,
);

export const well = grounded(
  prop('^ #', (p) => {
    p.fill(union(oval(16, 54, 14, 7), box(2, 44, 28, 10)), (x, y) =>
      y % 5 === 0 || (x + Math.floor(y / 5) * 4) % 8 === 0 ? c.slate : c.grey,
    );
    p.fill(oval(16, 44, 14, 7), c.silver)
      .fill(oval(16, 44, 10, 4), c.deep)
      .rect(3, 22, 3, 23, ramps.wood)
      .rect(26, 22, 3, 23, ramps.wood);
    p.rect(15, 24, 1, 9, c.sand)
      .rect(12, 32, 7, 6, ramps.tan)
      .fill(polygon(7, 12, 25, 12, 31, 25, 1, 25), ramps.red, 3);
  }),
);
