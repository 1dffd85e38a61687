// How the time to check a stage grows with its size. Run it with `npx tsx bench/stage-check.ts`.

import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { stageFile } from '../runtime/project/project.ts';
import { checkStages } from '../tools/check/check-stages.ts';
import { loadProject } from '../tools/project/load-project.ts';

const loaded = await loadProject(import.meta.dirname);
const screen = loaded.screens.find(({ name }) => name === 'anchor')!;
const fileOf = (stage: string): string => path.join(loaded.root, stageFile(screen.name, stage));
const [largest] = screen.stages.toSorted((a, b) => statSync(fileOf(b)).size - statSync(fileOf(a)).size);
const original = parse(readFileSync(fileOf(largest), 'utf8'));

/** A larger stage has more names as well as more steps, because each "did you mean" searches all the names. */
function enlarged(times: number, isFaulty: boolean): string {
  const suffixes = Array.from({ length: times }, (_, i) => (i === 0 ? '' : String(i)));
  const copies = (named: object = {}): object =>
    Object.fromEntries(
      suffixes.flatMap((suffix) => Object.entries(named).map(([name, value]) => [name + suffix, value])),
    );
  const text = JSON.stringify({
    ...original,
    kinds: copies(original.kinds),
    patterns: copies(original.patterns),
    timeline: suffixes.flatMap(() => original.timeline),
  });
  return isFaulty ? text.replaceAll(/"(spawn|fire)":"/g, '$&x') : text;
}

const root = mkdtempSync(path.join(tmpdir(), 'gameflag-bench-'));

/** Processor time, the least of a few runs, so that a busy machine does not distort the ratio. */
async function measure(text: string, runs: number): Promise<{ ms: number; faults: number }> {
  writeFileSync(path.join(root, stageFile(screen.name, largest)), text);
  const best = { ms: Infinity, faults: 0 };
  for (let run = 0; run < runs; run++) {
    const before = process.cpuUsage();
    best.faults = (await checkStages({ ...loaded, root }, screen, [largest])).length;
    const { user, system } = process.cpuUsage(before);
    best.ms = Math.min(best.ms, (user + system) / 1000);
  }
  return best;
}

try {
  for (const folder of ['screens', 'stages'])
    cpSync(path.join(loaded.root, folder), path.join(root, folder), { recursive: true });
  for (const isFaulty of [false, true]) {
    let previous: number | undefined;
    for (const times of [1, 10, 100, 1000]) {
      const text = enlarged(times, isFaulty);
      const { ms, faults } = await measure(text, times < 100 ? 3 : 1);
      const ratio = previous ? `, ${(ms / previous).toFixed(1)} times the last` : '';
      console.log(
        `x${times}: ${Math.round(text.length / 1024)} kB, ${faults} faults, ${Math.round(ms)} ms${ratio}`,
      );
      previous = ms;
    }
  }
} finally {
  rmSync(root, { recursive: true });
}
