// memon up to 0.3.0, and the legacy files that have no version.

import * as z from 'zod';
import { throwFaults } from '../../runtime/faults/fault.ts';
import type { JsonFile, Path } from '../../runtime/stages/json.ts';
import { validate } from '../../runtime/stages/validate.ts';
import type { Score } from './score.ts';
import { button, decimal, positiveDecimal } from './values.ts';

/** Above, right, below, left. */
const TAIL_DIRECTIONS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function isTailOnPad({ n, p }: { n: number; p: number }): boolean {
  const [across, down] = TAIL_DIRECTIONS[p % 4] ?? [];
  const distance = Math.floor(p / 4) + 1;
  return [(n % 4) + across * distance, Math.floor(n / 4) + down * distance].every(
    (line) => line >= 0 && line < 4,
  );
}

const note = z
  .looseObject({ n: button, t: z.int().nonnegative(), l: z.int().nonnegative(), p: z.int() })
  .refine((each) => each.l === 0 || isTailOnPad(each), {
    path: ['p'],
    message: "this long note's tail starts off the pad",
  });
const chart = z.looseObject({ level: decimal.optional(), resolution: z.int().min(1), notes: z.array(note) });
const metadata = z.looseObject({
  'song title': z.string().optional(),
  artist: z.string().optional(),
  'music path': z.string().optional(),
  BPM: positiveDecimal,
  offset: decimal,
});

const legacy = z.looseObject({ metadata, data: z.array(chart.extend({ dif_name: z.string() })) });
const versioned = z.looseObject({ metadata, data: z.record(z.string(), chart) });

export function readVersionZero(json: JsonFile, isLegacy: boolean): Score {
  const { data: file, faults } = validate(json, isLegacy ? legacy : versioned);
  throwFaults(faults);
  const named = Array.isArray(file.data)
    ? file.data.map((each, i) => ({ ...each, name: each.dif_name, path: ['data', i] as Path }))
    : Object.entries(file.data).map(([name, each]) => ({ ...each, name, path: ['data', name] as Path }));
  const seen = new Set<string>();
  for (const { name, path } of named) {
    if (seen.has(name))
      throwFaults([json.faultAt([...path, 'dif_name'], `a second chart is named ${JSON.stringify(name)}`)]);
    seen.add(name);
  }
  const { artist, BPM, offset } = file.metadata;
  return {
    title: file.metadata['song title'],
    artist,
    audio: file.metadata['music path'],
    charts: named.map(({ name, level, resolution, notes, path }) => ({
      name,
      level,
      // Before 1.0.0 the offset has the opposite sign.
      offsetMs: -offset * 1000,
      tempo: [{ beat: 0, bpm: BPM }],
      notes: notes.map(({ n, t, l }, i) => ({
        beat: t / resolution,
        length: l / resolution,
        panel: n,
        path: [...path, 'notes', i],
      })),
    })),
  };
}
