// A song's charts as a stage gives them: written in beats, or in a memon file that it points at.

import * as z from 'zod';
import type { Path } from '../../stages/json.ts';
import { linkedFile } from '../../stages/link.ts';
import { type Charts, PANEL_COUNT, type TimedNote, toNotes } from './chart.ts';
import { tempoMap } from './tempo.ts';

const FRACTION = /^(?:(\d+)\s*\+\s*)?(\d+)\s*\/\s*([1-9]\d*)$/;

const beats = z.union([
  z.number().nonnegative(),
  z.string().regex(FRACTION, 'expected beats, such as 12.5 or "12+1/3"'),
]);
const onePanel = z
  .int()
  .min(0)
  .max(PANEL_COUNT - 1);
const panel = z
  .union([onePanel, z.array(onePanel).min(1)])
  .describe('0 to 15 in reading order, or several for a chord');

const note = z.union([
  z.object({ beat: beats, panel, hold: beats.optional().describe('In beats') }),
  z.object({
    ms: z.number().describe('From the start of the audio'),
    panel,
    holdMs: z.number().nonnegative().optional(),
  }),
]);

const fields = {
  offsetMs: z.number().default(0).describe('Where beat 0 is in the audio'),
  tempo: z.array(z.object({ beat: beats, bpm: z.number().positive() })).default([]),
  charts: z
    .record(z.string(), z.object({ level: z.number().optional(), notes: z.array(note) }))
    .optional()
    .describe('By difficulty, easiest first'),
  memon: linkedFile<{ charts: Charts }>('chart')
    .optional()
    .describe('A memon file, relative to this one, in place of "charts"'),
};

type ChartFields = z.output<z.ZodObject<typeof fields>>;

function beatsOf(written: number | string): number {
  if (typeof written === 'number') return written;
  const [, whole = 0, numerator, denominator] = FRACTION.exec(written) ?? [];
  return Number(whole) + Number(numerator) / Number(denominator);
}

function readCharts(
  { offsetMs, tempo, charts, memon }: ChartFields,
  report: (path: Path, message: string) => void,
): Charts {
  const hasExactlyOne = Boolean(charts) !== Boolean(memon);
  if (!hasExactlyOne) report([], 'a song needs either "charts" or "memon"');
  if (!charts) return memon?.charts ?? {};
  if (tempo.length === 0 && Object.values(charts).some(({ notes }) => notes.some((each) => 'beat' in each))) {
    report([], 'notes in beats need a "tempo", such as [{ "beat": 0, "bpm": 120 }]');
    return {};
  }
  const msOf = tempoMap(
    tempo.map(({ beat, bpm }) => ({ beat: beatsOf(beat), bpm })),
    offsetMs,
  );
  const entries = Object.entries(charts).map(([name, { level, notes }]) => {
    const timed = notes.flatMap((each, source): TimedNote<number>[] => {
      const start = 'ms' in each ? each.ms : msOf(beatsOf(each.beat));
      const end =
        'ms' in each ? start + (each.holdMs ?? 0) : msOf(beatsOf(each.beat) + beatsOf(each.hold ?? 0));
      return [each.panel].flat().map((one) => ({ start, end, panel: one, source }));
    });
    return [
      name,
      { level, notes: toNotes(timed, (i, message) => report(['charts', name, 'notes', i], message)) },
    ];
  });
  return Object.fromEntries(entries);
}

/** The schema of a stage that has charts, along with the screen's own fields. */
export function chartedSong<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape & typeof fields> {
  const schema = z.object({ ...shape, ...fields }).check(({ value, issues }): void => {
    readCharts(value as ChartFields, (path, message) =>
      issues.push({ code: 'custom', input: value, path: [...path], message }),
    );
  });
  return schema as unknown as z.ZodObject<Shape & typeof fields>;
}

/** A checked stage's charts, easiest first, with every time in milliseconds. */
export function chartsOf(stage: ChartFields): Charts {
  return readCharts(stage, () => {});
}
