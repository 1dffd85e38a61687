import { palette as c } from '../../screens/_shared/palette.ts';
import { mix, type Ramp } from '../pictures/paint/colour.ts';
import { seeded } from '../pictures/paint/random.ts';

export type Flag = 'solid' | 'counter' | 'wild';
type Texture = (x: number, y: number) => number;
/** A kind of ground. `paint` gives no colour where the ground beneath shows. */
export type Terrain = {
  flags?: Flag[];
  frames?: number;
  square?: boolean;
  paint: (depth: number, x: number, y: number, variant: number, frame: number) => number | undefined;
};

export function grain(x: number, y: number, seed = 0): number {
  return seeded(x * 7349 + y * 91573 + seed * 1299709)();
}

/** Irregular stones that repeat every tile, `across` by `down` of them. */
function stones(across: number, down: number, [gap, body, light]: Ramp): Texture {
  const [w, h] = [32 / across, 32 / down];
  const stone = (x: number, y: number): number => {
    let [best, id] = [Infinity, 0];
    for (let j = -1; j <= down; j++) {
      for (let i = -1; i <= across; i++) {
        const [a, b] = [(i + across) % across, (j + down) % down];
        const far = Math.hypot(
          (x + 0.5) / w - i - (b % 2) * 0.5 - grain(a, b, 1) * 0.5,
          (y + 0.5) / h - j - 0.3 - grain(a, b, 2) * 0.45,
        );
        if (far < best) [best, id] = [far, a + b * across];
      }
    }
    return id;
  };
  return (x, y) => {
    const id = stone(x, y);
    if (id !== stone(x + 1, y) || id !== stone(x, y + 1)) return gap;
    return id === stone(x, y - 1) ? mix(body, light, grain(id, 5) * 0.45) : light;
  };
}

function speckled(base: number, dark: number, light: number, x: number, y: number, variant: number): number {
  const roll = grain(x >> 1, y, variant);
  return roll < 0.025 ? dark : roll > 0.975 ? light : base;
}

const lawn = mix(c.green, c.lime, 0.18);
export const grass: Terrain = {
  paint: (_, x, y, variant) => {
    const tuft = (dx: number, dy: number): boolean => grain(x + dx, y + dy, variant + 9) < 0.007;
    if (tuft(0, 0) || tuft(1, 1) || tuft(-1, 1) || tuft(2, 2) || tuft(-2, 2))
      return mix(c.green, c.pine, 0.4);
    return speckled(lawn, c.green, mix(c.green, c.lime, 0.55), x, y, variant);
  },
};

function bare(base: number): Terrain {
  return {
    paint: (depth, x, y, variant) => {
      const d = depth + grain(x, y) * 1.5;
      if (d < 3) return undefined;
      if (d < 4.5) return mix(c.green, c.pine, 0.5);
      return d < 6.5
        ? mix(base, c.wood, 0.3)
        : speckled(base, mix(base, c.wood, 0.25), mix(base, c.white, 0.4), x, y, variant);
    },
  };
}
export const sand = bare(c.sand);
export const path = bare(mix(c.tan, c.sand, 0.45));

const cobble = stones(3, 4, [
  mix(c.grey, c.tan, 0.3),
  mix(c.silver, c.tan, 0.3),
  mix(c.silver, c.sand, 0.55),
]);
export const paving: Terrain = {
  square: true,
  paint: (d, x, y) =>
    d < 1
      ? c.slate
      : d < 5
        ? x % 8 === 7 || y % 8 === 7
          ? c.grey
          : c.silver
        : d < 6
          ? c.grey
          : cobble(x, y),
};

function water(body: number, shallows: number, surf: number, bank: number): Terrain {
  return {
    flags: ['solid'],
    frames: 4,
    paint: (d, x, y, variant, frame) => {
      const sway = [0, 1, 2, 1][frame]!;
      if (d < 1) return undefined;
      if (d < 3 + sway) return bank;
      if (d < 5 + sway) return surf;
      if (d < 10 + sway) return d > 9 + sway && (x + y) % 8 < 5 ? mix(shallows, surf, 0.6) : shallows;
      if (d < 14.5) return mix(shallows, body, 0.55);
      for (let i = 0; i < 3; i++) {
        const along = x - Math.floor(grain(i, variant, 3) * 20) - sway;
        const row = 3 + i * 10 + Math.floor(grain(i, variant, 4) * 6) + (along > 1 && along < 7 ? 1 : 0);
        if (along >= 0 && along < 9 && y === row)
          return mix(body, surf, [0.15, 0.3, 0.55, 0.3][(frame + i) % 4]!);
      }
      return body;
    },
  };
}
export const sea = water(c.sea, c.shallow, c.white, mix(c.sand, c.tan, 0.5));
export const pool = water(c.deep, c.teal, mix(c.shallow, c.foam, 0.4), c.night);

export const boards: Terrain = {
  paint: (_, x, y, variant) => {
    const base = mix(c.wood, c.tan, 0.45 + ((y >> 3) % 2) * 0.14);
    if (y % 8 === 7 || (x === [5, 21, 12, 28][y >> 3] && (variant + (y >> 3)) % 2))
      return mix(c.wood, c.bark, 0.25);
    return y % 8 === 0
      ? mix(base, c.sand, 0.18)
      : grain(x >> 3, y, variant) < 0.12
        ? mix(base, c.wood, 0.3)
        : base;
  },
};
export const pier: Terrain = {
  square: true,
  paint: (d, x, y, variant) =>
    d < 1 ? c.ink : d < 3 ? c.wood : d < 4 ? c.bark : boards.paint(d, x, y, variant, 0),
};
const slab = stones(2, 2, [c.slate, mix(c.grey, c.slate, 0.3), c.grey]);
export const flagstones: Terrain = { paint: (_, x, y) => slab(x, y) };

export function carpet([dark, body]: Ramp): Terrain {
  return {
    square: true,
    paint: (d, x, y) => {
      if (d < 2) return undefined;
      if (d < 9) return d > 4 && d < 6 ? c.gold : dark;
      return [4, 0].includes(Math.abs((x % 16) - 8) + Math.abs((y % 16) - 8)) ? body : mix(dark, body, 0.55);
    },
  };
}

/** The top of a room's walls, and the blackness beyond them. */
export const beams: Terrain = {
  flags: ['solid'],
  square: true,
  paint: (d) => (d < 1 ? c.ink : d < 3 ? c.tan : d < 8 ? c.wood : d < 10 ? c.bark : 0),
};

/** The floors, cliff face and top of one colour of rock. */
export function rock(tint: number): Record<'floor' | 'wild' | 'face' | 'top', Terrain> {
  const base = mix(c.slate, tint, 0.3);
  const cracks = stones(2, 2, [mix(base, c.night, 0.2), base, mix(base, c.grey, 0.12)]);
  const cliff = stones(4, 2, [c.ink, mix(c.night, tint, 0.3), mix(c.slate, tint, 0.45)]);
  const crust = stones(3, 3, [c.ink, mix(c.ink, tint, 0.12), mix(c.ink, tint, 0.2)]);
  const paint: Terrain['paint'] = (_, x, y, variant) =>
    speckled(variant ? base : cracks(x, y), mix(base, c.night, 0.28), mix(base, c.grey, 0.3), x, y, variant);
  return {
    floor: { paint },
    wild: { flags: ['wild'], paint },
    face: {
      flags: ['solid'],
      paint: (d, x, y) => (d < 0.5 ? undefined : d < 2 ? c.ink : mix(cliff(x, y), c.ink, d < 6 ? 0.3 : 0)),
    },
    top: {
      paint: (depth, x, y) => {
        const d = depth + grain(x >> 1, y >> 1) * 2;
        if (depth < 2) return undefined;
        return d < 5.5
          ? mix(c.grey, tint, 0.4)
          : d < 9
            ? mix(c.storm, tint, 0.35)
            : d < 12
              ? mix(c.night, tint, 0.2)
              : crust(x, y);
      },
    },
  };
}
