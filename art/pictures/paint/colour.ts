import { palette as c } from '../../../screens/_shared/palette.ts';

/** The shades of one material. */
export type Ramp = readonly [shadow: number, body: number, light: number];

export const ramps = {
  red: [c.wine, c.red, c.coral],
  shell: [c.red, c.orange, c.peach],
  gold: [c.orange, c.gold, c.lemon],
  brass: [c.wood, c.gold, c.lemon],
  wood: [c.bark, c.wood, c.tan],
  tan: [c.wood, c.tan, c.sand],
  sand: [c.tan, c.sand, c.white],
  steel: [c.slate, c.silver, c.white],
  iron: [c.night, c.storm, c.slate],
  stone: [c.slate, c.grey, c.silver],
  white: [c.silver, c.white, c.white],
  green: [c.pine, c.green, c.lime],
  violet: [c.plum, c.violet, c.lilac],
  lilac: [c.violet, c.lilac, c.white],
  ice: [c.shallow, c.foam, c.white],
  skin: [c.coral, c.peach, c.sand],
  blue: [c.deep, c.sea, c.sky],
} as const satisfies Record<string, Ramp>;

/** Backgrounds need steps finer than the palette's, or they would compete with the sprites. */
export function mix(from: number, to: number, amount: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - amount) + ((to >> shift) & 255) * amount) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Flat bands through `stops`, with a chequered seam between neighbours. */
export function banded(stops: readonly number[], t: number, x: number, y: number, bands = 3): number {
  const last = (stops.length - 1) * bands;
  const step = Math.max(0, Math.min(last, Math.round(t * last + ((x + y) % 2 ? 0.14 : -0.14))));
  const index = Math.floor(step / bands);
  return mix(stops[index]!, stops[index + 1] ?? 0, (step % bands) / bands);
}
