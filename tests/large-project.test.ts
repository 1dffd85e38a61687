// How the tools' work grows with a game. Work is counted, not timed: bench/large-project.ts has the times.

import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import type { Fault } from '../runtime/faults/fault.ts';
import { checkProject } from '../tools/check/check-project.ts';
import { Rechecker } from '../tools/check/recheck.ts';
import { type LoadedProject, readProject } from '../tools/project/load-project.ts';
import { openModules } from '../tools/project/modules.ts';
import { faultyEdits, writeFields, writeLargeProject } from './large-project.ts';

/** Longer than a file counts as too young to be remembered. */
const AGE_MS = 40;

async function openLarge(maps: number): Promise<{ root: string; read(): Promise<LoadedProject> }> {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'gameflag-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  await writeLargeProject(root, maps);
  const modules = await openModules(root);
  onTestFinished(() => modules.close());
  return { root, read: () => sleep(AGE_MS).then(() => readProject(root, modules)) };
}

/** How often each function of the engine, the game or a package is called. */
async function callsDuring(work: () => Promise<unknown>): Promise<Map<string, number>> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true });
  await work();
  const { result } = await session.post('Profiler.takePreciseCoverage');
  session.disconnect();
  const calls = new Map<string, number>();
  for (const { url, functions } of result.filter((script) => !script.url.startsWith('node:')))
    for (const { functionName, ranges } of functions) {
      const name = `${url} ${functionName} ${ranges[0].startOffset}`;
      calls.set(name, (calls.get(name) ?? 0) + ranges[0].count);
    }
  return calls;
}

test(
  'in a check, no function is called more for the later stages than for the earlier',
  { tags: 'slow' },
  async () => {
    const runs: Map<string, number>[] = [];
    // This first check pays for whatever is done only once. Writing the maps again makes each of them new.
    const { root, read } = await openLarge(1);
    await checkProject(await read());
    for (const maps of [5, 25, 45]) {
      writeFields(root, maps);
      runs.push(await callsDuring(async () => expect(await checkProject(await read())).toEqual([])));
    }
    const growth = [...runs[2].keys()].map((name) => {
      const [few, more, most] = runs.map((calls) => calls.get(name) ?? 0);
      return { name, earlier: more - few, later: most - more };
    });
    expect(growth.find(({ name }) => name.includes(' convertStory '))).toMatchObject({
      earlier: 20,
      later: 20,
    });
    // One call for each pair of stages would add 800. Sorting adds a little.
    expect(growth.filter(({ earlier, later }) => earlier >= 0 && later > earlier * 1.25 + 300)).toEqual([]);
  },
);

test(
  'after an edit, the dev server converts and checks only the stages that it bears on',
  { tags: 'slow' },
  async () => {
    const { root, read } = await openLarge(30);
    const rechecker = new Rechecker();
    let loaded = await read();
    /** The faults as reported after each stage that was checked, where there was a report. */
    async function recheck(): Promise<(Fault[] | undefined)[]> {
      const reports: (Fault[] | undefined)[] = [];
      for await (const faults of rechecker.checkStages(loaded)) reports.push(faults);
      return reports.slice(0, -1);
    }
    async function edit(file: string, change: (text: string) => string) {
      const before = loaded.yarn.stages;
      writeFileSync(path.join(root, file), change(readFileSync(path.join(root, file), 'utf8')));
      rechecker.noteChanged([file]);
      loaded = await read();
      const converted = [...loaded.yarn.stages].filter(([stage, yarn]) => yarn !== before.get(stage));
      return { converted: converted.length, reports: await recheck() };
    }
    expect((await recheck()).length).toBeGreaterThan(30);

    for (const { file, from, to } of Object.values(faultyEdits(20))) {
      const broken = await edit(file, (text) => text.replace(from, to));
      // The stage itself, and the one whose door leads to it.
      expect(broken.reports.length).toBeLessThanOrEqual(2);
      expect(broken.converted).toBeLessThanOrEqual(1);
      expect(broken.reports.at(-1)).toContainEqual(
        expect.objectContaining({ file, message: expect.stringContaining('nowhere') }),
      );
      const mended = await edit(file, (text) => text.replace(to, from));
      expect(mended.reports.length).toBeLessThanOrEqual(2);
      expect(mended.reports.at(-1)).toEqual([]);
    }

    // A name that is gone may be missed by any stage. Those that mention it go first.
    await edit('stages/field/field-29.json', (text) => text.replace('"Keeper"', '"Keeper", "if": "met3"'));
    await edit('stages/field/field-3.yarn', (text) => text.replace('<<set $met3 = true>>', ''));
    const { reports } = await edit('stages/field/field-3.json', (text) => text.replace('met3', 'seen3'));
    expect(reports[2]).toMatchObject([{ file: 'stages/field/field-29.json' }]);
  },
);
