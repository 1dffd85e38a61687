// The interface's colours, named for what they do.

import type { Color } from 'gameflag';
import { palette } from './palette.ts';

/** Each colour's usual value, and what it is for. */
const ROLES = {
  text: [palette.white, 'Most text'],
  soft: [palette.silver, 'Text that matters less, such as the name of a stat'],
  muted: [palette.grey, 'A row that cannot be chosen'],
  accent: [palette.gold, 'Names, money, and the row under the cursor'],
  hint: [palette.lemon, 'What a key or another tap would do'],
  heading: [palette.sand, "A page's heading, and a title that has no logo"],
  highlight: [palette.deep, 'Behind the row under the cursor'],
  background: [palette.night, 'A plain box, and the stripes behind a menu'],
  shade: [palette.ink, 'Behind a menu, and shadows'],
  track: [palette.storm, 'The empty part of a gauge'],
  health: [palette.lime, 'The gauge of health'],
  points: [palette.sky, 'The gauge of skill points'],
  good: [palette.lime, 'A gain'],
  bad: [palette.coral, 'A loss, a refusal, and health that is low'],
} as const;

export type Colors = Record<keyof typeof ROLES, Color>;

export function byRole<Value>(
  valueOf: (usual: Color, purpose: string) => Value,
): Record<keyof Colors, Value> {
  const entries = Object.entries(ROLES).map(([role, [usual, purpose]]) => [role, valueOf(usual, purpose)]);
  return Object.fromEntries(entries);
}

export const USUAL_COLORS: Colors = byRole((usual) => usual);
