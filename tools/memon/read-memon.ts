// Reads memon, the open format for 4 × 4 charts, in any of its versions.

import * as z from 'zod';
import { type Chart, toNotes } from '../../runtime/kits/charts/chart.ts';
import { tempoMap } from '../../runtime/kits/charts/tempo.ts';
import { type Fault, throwFaults } from '../../runtime/faults/fault.ts';
import { type JsonFile, parseJson } from '../../runtime/stages/json.ts';
import { MAX_FAULTS } from '../../runtime/stages/limits.ts';
import { validate } from '../../runtime/stages/validate.ts';
import type { Score } from './score.ts';
import { button } from './values.ts';
import { readVersionOne } from './version-one.ts';
import { readVersionZero } from './version-zero.ts';

const FORMAT = 'gameflag-chart-1';
const VERSIONS = ['0.1.0', '0.2.0', '0.3.0', '1.0.0'];
const USUAL_ORDER = ['BSC', 'ADV', 'EXT'];

const importedSchema = z.object({
  format: z.literal(FORMAT),
  title: z.string().optional(),
  artist: z.string().optional(),
  audio: z.string().optional(),
  charts: z.record(
    z.string(),
    z.object({
      level: z.number().optional(),
      notes: z.array(z.object({ ms: z.number(), panel: button, holdMs: z.number().positive().optional() })),
    }),
  ),
});

export type ImportedSong = z.output<typeof importedSchema>;

/**
 * Reads a file that `gameflag import` wrote. Its times are in milliseconds, so the tempo is one beat a
 * millisecond.
 */
function readImported(json: JsonFile): Score {
  const { data, faults } = validate(json, importedSchema);
  throwFaults(faults);
  const charts = Object.entries(data.charts).map(([name, { level, notes }]) => ({
    name,
    level,
    offsetMs: 0,
    tempo: [{ beat: 0, bpm: 60_000 }],
    notes: notes.map(({ ms, panel, holdMs = 0 }, i) => ({
      beat: ms,
      length: holdMs,
      panel,
      path: ['charts', name, 'notes', i],
    })),
  }));
  return { ...data, charts };
}

function readScore(json: JsonFile): Score {
  const { version, format } = Object(json.value);
  if (format === FORMAT) return readImported(json);
  if (version !== undefined && !VERSIONS.includes(version)) {
    const message = `unknown memon version ${JSON.stringify(version).slice(0, 40)}; known are "${VERSIONS.join('", "')}", and legacy files with none`;
    throwFaults([json.faultAt(['version'], message)]);
  }
  return version === '1.0.0' ? readVersionOne(json) : readVersionZero(json, version === undefined);
}

function inUsualOrder({ name: a }: { name: string }, { name: b }: { name: string }): number {
  const rank = (name: string): number => USUAL_ORDER.indexOf(name) + 1 || USUAL_ORDER.length + 1;
  return rank(a) - rank(b) || a.localeCompare(b, 'en');
}

export function readMemon(file: string, bytes: Uint8Array): ImportedSong {
  const json = parseJson(file, bytes);
  const { title, artist, audio, charts } = readScore(json);
  const faults: Fault[] = [];
  const entries = charts
    .toSorted(inUsualOrder)
    .map(({ name, level, offsetMs, tempo, notes }): [string, Chart] => {
      const msOf = tempoMap(tempo, offsetMs);
      // The end is found in beats, since a hold may span a change of tempo.
      const timed = notes.map(({ beat, length, panel, path }) => ({
        start: msOf(beat),
        end: msOf(beat + length),
        panel,
        source: path,
      }));
      const endless = timed.find(({ end }) => !Number.isSafeInteger(Math.round(end)));
      if (endless)
        throwFaults([json.faultAt(endless.source, 'this note is too far from the start of the song')]);
      return [
        name,
        {
          level,
          notes: toNotes(
            timed,
            (path, message) => faults.length < MAX_FAULTS && faults.push(json.faultAt(path, message)),
          ),
        },
      ];
    });
  throwFaults(faults);
  return { format: FORMAT, title, artist, audio, charts: Object.fromEntries(entries) };
}
