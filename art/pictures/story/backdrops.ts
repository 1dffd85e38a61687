import { palette as c } from '../../../screens/_shared/palette.ts';
import { banded, mix, type Ramp, ramps } from '../paint/colour.ts';
import { type Gallery, Picture } from '../paint/picture.ts';
import { seeded } from '../paint/random.ts';
import { box, hoop, oval, polygon, star, union } from '../paint/shapes.ts';

const GROUND = 150;
const grain = (a: number, b: number): number => seeded(a * 7919 + b * 104729)();

/** Paints on a small layer, which is much quicker than testing shapes against the whole backdrop. */
export function put(
  p: Picture,
  x: number,
  y: number,
  width: number,
  height: number,
  draw: (q: Picture) => unknown,
): void {
  const layer = new Picture(width, height);
  draw(layer);
  p.stamp(layer, Math.round(x), Math.round(y));
}

export function glow(
  p: Picture,
  cx: number,
  cy: number,
  rx: number,
  ry: number,
  colour: number,
  strength: number,
): void {
  p.each((x, y) => {
    const near = 1 - Math.hypot((x - cx) / rx, (y - cy) / ry);
    if (near > 0)
      p.dot(x, y, mix(p.colour(x, y), colour, (Math.floor(near * 5 + ((x + y) % 2) * 0.3) / 5) * strength));
  });
}

/** Boards or flagstones, in rows that deepen towards the viewer. */
function paving(p: Picture, ramp: Ramp, length: number): void {
  const rowAt = (y: number): number => Math.floor(Math.sqrt(y - GROUND + 16) * 1.25);
  p.rect(0, GROUND, 640, 210, (x, y) => {
    const row = rowAt(y);
    const across = x + Math.floor(grain(row, 1) * 400);
    const span = length + row * 4;
    const body = mix(ramp[1], ramp[2], grain(row, Math.floor(across / span)) * 0.45);
    if (rowAt(y + 1) !== row || across % span === 0) return mix(ramp[0], ramp[1], 0.35);
    if (rowAt(y - 1) !== row) return mix(body, ramp[2], 0.5);
    return grain(Math.floor((across + y * 7) / (length / 9)), y) < 0.09 ? mix(body, ramp[0], 0.2) : body;
  });
}

function barrel(p: Picture, x: number, y: number): void {
  put(p, x, y, 36, 44, (q) => {
    q.ball(18, 22, 17, 30, ramps.wood, (u, v) => oval(18, 22, 16, 30)(u, v) && v > 5 && v < 42);
    for (const u of [10, 18, 26]) q.rect(u, 8, 1, 33, c.bark);
    q.rect(3, 13, 30, 3, ramps.stone)
      .rect(3, 32, 30, 3, ramps.stone)
      .fill(oval(18, 6, 13, 4), ramps.tan)
      .outline();
  });
}

function crate(p: Picture, x: number, y: number): void {
  put(p, x, y, 38, 36, (q) =>
    q
      .rect(1, 1, 36, 34, ramps.tan)
      .rect(5, 5, 28, 26, (u) => (u % 6 ? c.wood : c.bark))
      .fill(polygon(5, 27, 29, 5, 33, 9, 9, 31), ramps.tan)
      .outline(),
  );
}

function pier(): Picture {
  const p = new Picture(640, 360).rect(0, 0, 640, GROUND, (x, y) => {
    if (y < 96) return banded([c.shallow, c.sky, c.foam], y / 96, x, y);
    return grain(Math.floor((x + y * 13) / 9), y) < 0.04
      ? c.foam
      : banded([c.sea, c.shallow], (y - 96) / 60, x, y);
  });
  for (const [x, y] of [
    [20, 22],
    [190, 46],
    [330, 10],
    [560, 30],
  ] as const)
    put(p, x, y, 100, 28, (q) =>
      q.fill(
        union(oval(50, 21, 46, 6), oval(40, 14, 17, 12), oval(64, 17, 14, 9), oval(22, 19, 10, 6)),
        [c.foam, c.white, c.white],
        3,
      ),
    );
  put(p, 40, 78, 170, 19, (q) =>
    q.fill(union(oval(60, 22, 58, 20), oval(120, 22, 46, 12)), mix(c.teal, c.sky, 0.45)),
  );
  put(p, 410, 26, 150, 74, (q) => {
    q.fill(oval(75, 76, 70, 20), ramps.stone, 3).fill(oval(75, 62, 44, 8), ramps.green, 2);
    q.fill(
      polygon(69, 18, 81, 18, 84, 60, 66, 60),
      (x, y) => (Math.floor(y / 9) % 2 ? ramps.red : ramps.white)[x > 77 ? 0 : 1],
    );
    q.rect(70, 9, 10, 8, c.lemon)
      .rect(66, 17, 18, 2, c.storm)
      .fill(polygon(67, 9, 75, 2, 83, 9), ramps.red)
      .outline(c.deep);
  });
  put(p, 270, 80, 34, 32, (q) =>
    q
      .fill(union(polygon(16, 1, 16, 23, 3, 23), polygon(18, 6, 29, 23, 18, 23)), ramps.white)
      .fill(polygon(2, 25, 32, 25, 27, 30, 6, 30), ramps.red),
  );
  paving(p, [c.bark, mix(c.wood, c.tan, 0.5), c.tan], 130);
  for (let x = 0; x < 640; x++)
    p.dot(x, 128 + Math.abs(Math.sin(((x - 26) / 118) * Math.PI)) * 11, c.sand).dot(
      x,
      129 + Math.abs(Math.sin(((x - 26) / 118) * Math.PI)) * 11,
      c.wood,
    );
  for (let x = 18; x < 640; x += 118)
    put(p, x, 116, 16, 40, (q) =>
      q
        .fill(box(1, 4, 14, 35), ramps.wood, 3)
        .fill(oval(8, 4, 7, 3), ramps.tan)
        .rect(1, 11, 14, 5, (_, v) => (v % 2 ? c.sand : c.tan))
        .outline(),
    );
  put(p, 249, 128, 26, 26, (q) =>
    q.fill(hoop(13, 13, 11, 11, 5), (x, y) => (x < 13 === y < 13 ? c.red : c.white)).outline(),
  );
  crate(p, 36, 124);
  barrel(p, 2, 124);
  barrel(p, 598, 120);
  return p;
}

function cellar(): Picture {
  const p = new Picture(640, 360).rect(0, 0, 640, GROUND, (x, y) => {
    const row = Math.floor(y / 13);
    const across = x + (row % 2) * 15;
    if (y % 13 === 12 || across % 30 === 0) return c.night;
    return mix(c.storm, y % 13 ? c.mauve : c.grey, 0.08 + grain(row, Math.floor(across / 30)) * 0.3);
  });
  paving(p, [c.night, mix(c.storm, c.slate, 0.5), c.slate], 30);
  put(p, 275, 46, 90, 104, (q) =>
    q
      .fill(union(oval(45, 44, 44, 43), box(1, 44, 88, 60)), ramps.stone, 3)
      .fill(union(oval(45, 44, 35, 34), box(10, 44, 70, 60)), (_, y) =>
        mix(c.ink, y % 9 < 3 ? c.grey : c.storm, Math.max(0, Math.floor(y / 9) - 4) / 8),
      )
      .outline(),
  );
  for (const x of [110, 512])
    put(p, x, 0, 18, 156, (q) =>
      q
        .fill(box(1, 0, 16, 155), ramps.wood, 4)
        .rect(1, 40, 16, 4, ramps.iron)
        .outline(),
    );
  put(p, 0, 0, 640, 16, (q) => q.fill(box(0, 0, 640, 15), ramps.wood, 3).outline());
  for (const [x, y] of [
    [6, 116],
    [40, 116],
    [23, 80],
    [74, 118],
    [440, 114],
    [474, 116],
  ] as const)
    barrel(p, x, y);
  for (const [x, y] of [
    [560, 124],
    [598, 124],
    [582, 90],
    [146, 122],
  ] as const)
    crate(p, x, y);
  for (const x of [220, 420]) {
    put(p, x - 8, 16, 16, 62, (q) =>
      q
        .rect(7, 0, 2, 40, ramps.stone)
        .rect(3, 42, 10, 14, [c.gold, c.lemon, c.white])
        .fill(polygon(1, 43, 8, 36, 15, 43), ramps.iron)
        .rect(2, 56, 12, 3, ramps.iron)
        .outline(),
    );
    glow(p, x, 66, 100, 90, c.orange, 0.36);
  }
  glow(p, 320, 205, 340, 66, c.tan, 0.3);
  return p;
}

function cavern(rock: number, light: number, gem: Ramp, seed: number): Picture {
  const random = seeded(seed);
  const p = new Picture(640, 360).rect(0, 0, 640, 360, (x, y) =>
    banded([c.ink, mix(c.night, light, 0.3)], y / 130, x, y, 6),
  );
  for (const near of [0.3, 0.6, 1]) {
    const body = mix(c.night, rock, near * 0.85);
    const ramp: Ramp = [mix(body, c.ink, 0.35), body, mix(body, light, 0.25)];
    for (let x = -30; x < 640; x += 22 + random() * 36) {
      const [w, h] = [26 + Math.floor(random() * 34), Math.floor(28 + random() * 46 + (1 - near) * 40)];
      const spike = polygon(
        0,
        0,
        w,
        0,
        w * 0.8,
        h * 0.3,
        w * 0.68,
        h * 0.38,
        w * 0.52,
        h,
        w * 0.32,
        h * 0.55,
        w * 0.2,
        h * 0.45,
      );
      put(p, x, -4, w, h, (q) => q.fill(spike, ramp, 5));
      if (random() < 0.55)
        put(p, x + 14, 124 + near * 28 - h, w, h, (q) => q.fill((u, v) => spike(u, h - v), ramp, 5));
    }
    if (near === 0.3)
      p.rect(0, 130, 640, 24, (x, y) =>
        mix(c.night, light, grain(Math.floor((x + y * 11) / 12), y) < 0.1 ? 0.8 : 0.42),
      );
  }
  const shore = (x: number): number => GROUND - 3 + Math.sin(x / 31) * 2 + Math.sin(x / 11);
  p.fill(
    (x, y) => y > shore(x),
    (x, y) =>
      y < shore(x) + 2
        ? mix(rock, light, 0.4)
        : banded(
            [mix(rock, c.night, 0.4), rock, mix(rock, c.ink, 0.5)],
            (y - GROUND + Math.sin(x / 47) * 4) / 150,
            x,
            y,
          ),
  );
  for (let i = 0; i < 110; i++) {
    const size = 2 + random() ** 3 * 9;
    put(p, random() * 640 - 10, 152 + random() * 200, 24, 12, (q) =>
      q.fill(oval(12, 6, size, size * 0.42), [mix(rock, c.ink, 0.45), rock, mix(rock, c.silver, 0.22)]),
    );
  }
  for (const x of [14, 200, 424, 586]) {
    glow(p, x + 20, 138, 66, 54, gem[1], 0.3);
    put(p, x, 112 + random() * 6, 42, 44, (q) => {
      for (const [foot, tip, top] of [
        [14, 5, 18],
        [27, 36, 14],
        [20, 20, 2],
      ] as const)
        q.part(
          (r) =>
            r.fill(
              polygon(foot - 4, 42, tip - 4.5, top + 8, tip, top, tip + 4.5, top + 7, foot + 4, 42),
              gem,
              3,
            ),
          c.night,
        );
    });
  }
  for (let i = 0; i < 40; i++) p.dot(random() * 640, 40 + random() * 100, gem[1]);
  glow(p, 320, 205, 320, 56, light, 0.18);
  return p;
}

function lair(): Picture {
  const p = cavern(mix(c.plum, c.mauve, 0.4), c.teal, ramps.lilac, 9);
  const random = seeded(4);
  put(p, 250, 70, 160, 86, (q) => {
    for (let i = 0; i < 5; i++)
      q.part((r) =>
        r.fill(
          (x, y) => x < 44 + i * 24 && y > 6 + ((i * 13) % 30) && hoop(44 + i * 24, 28, 30, 62, 7)(x, y),
          ramps.wood,
          2,
        ),
      );
    q.part((r) => r.fill(polygon(14, 52, 120, 58, 110, 66, 18, 62), ramps.wood)).part((r) =>
      r.fill(polygon(20, 72, 146, 74, 152, 84, 26, 84), ramps.wood),
    );
  });
  for (const x of [70, 340, 480]) {
    put(p, x, 134, 92, 26, (q) =>
      q
        .fill(
          (u, v) => v < 24 && v > 13 - Math.cos((u - 46) / 14) * 11,
          (u, v) => ramps.gold[Math.floor(grain(Math.floor((u + v * 2) / 3), v >> 1) * 3)]!,
        )
        .outline(c.bark),
    );
    put(p, x + 30 + random() * 24, 128, 12, 12, (q) => q.fill(star(6, 6, 6, 1.6, 4), c.white));
  }
  p.each((x, y) => {
    if (y < 230 && (x + y * 0.45) % 190 > 140)
      p.dot(x, y, mix(p.colour(x, y), c.foam, Math.ceil((230 - y) / 40) * 0.025));
  });
  return p;
}

export function backdrops(): Gallery {
  return { pier: pier(), cellar: cellar(), cave: cavern(c.slate, c.shallow, ramps.ice, 3), lair: lair() };
}
