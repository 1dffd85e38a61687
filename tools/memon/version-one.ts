// memon 1.0.0.

import * as z from 'zod';
import { throwFaults } from '../../runtime/faults/fault.ts';
import type { JsonFile } from '../../runtime/stages/json.ts';
import { validate } from '../../runtime/stages/validate.ts';
import type { Score } from './score.ts';
import { button, decimal, positiveDecimal } from './values.ts';

const DEFAULT_RESOLUTION = 240;
const DEFAULT_BPMS = [{ beat: 0, bpm: 120 }];

const whole = z.int().nonnegative();
/** Ticks, or `[a, b, c]` for a + b / c beats. */
const time = z.union([whole, z.tuple([whole, whole, z.int().min(1)])]);

function beatsOf(written: z.output<typeof time>, resolution: number): number {
  // One division, so that equal times written in different ways come out exactly equal.
  return Array.isArray(written) ? (written[0] * written[2] + written[1]) / written[2] : written / resolution;
}

const timing = z.looseObject({
  offset: decimal.optional(),
  resolution: z.int().min(1).optional(),
  bpms: z
    .array(z.looseObject({ beat: time, bpm: positiveDecimal }))
    .min(1)
    .optional(),
});

const note = z
  .object({ n: button, t: time, l: time.optional(), p: z.int().min(0).max(5).optional() })
  .refine(({ l, p }) => (l === undefined) === (p === undefined), 'a long note needs both "l" and "p"')
  .refine(({ l }) => l === undefined || beatsOf(l, 1) > 0, {
    path: ['l'],
    message: "a long note's length must be above 0",
  });

const schema = z.looseObject({
  metadata: z.looseObject({ title: z.string(), artist: z.string(), audio: z.string() }).partial().optional(),
  timing: timing.optional(),
  data: z.record(
    z.string(),
    z.looseObject({
      level: decimal.optional(),
      resolution: z.int().min(1).default(DEFAULT_RESOLUTION),
      timing: timing.optional(),
      notes: z.array(note),
    }),
  ),
});

export function readVersionOne(json: JsonFile): Score {
  const { data: file, faults } = validate(json, schema);
  throwFaults(faults);
  const { title, artist, audio } = file.metadata ?? {};
  const charts = Object.entries(file.data).map(([name, chart]): Score['charts'][number] => {
    // Each key is the chart's own if it has it, or else the file's. This resolution is for tempo changes
    // only.
    const {
      offset = 0,
      resolution = DEFAULT_RESOLUTION,
      bpms = DEFAULT_BPMS,
    } = { ...file.timing, ...chart.timing };
    return {
      name,
      level: chart.level,
      offsetMs: offset * 1000,
      tempo: bpms.map(({ beat, bpm }) => ({ beat: beatsOf(beat, resolution), bpm })),
      notes: chart.notes.map(({ n, t, l = 0 }, i) => ({
        beat: beatsOf(t, chart.resolution),
        length: beatsOf(l, chart.resolution),
        panel: n,
        path: ['data', name, 'notes', i],
      })),
    };
  });
  return { title, artist, audio, charts };
}
