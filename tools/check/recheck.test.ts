import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { tempProject } from '../../tests/temp-project.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { readProject } from '../project/load-project.ts';
import { openModules } from '../project/modules.ts';
import { checkProject } from './check-project.ts';
import { Rechecker } from './recheck.ts';

const SCREEN = `import { defineScreen, defineScripts, int, ref, table } from 'gameflag';
import * as z from 'zod';
const grammar = defineScripts();
export default defineScreen({
  flags: { ...grammar.flags, items: table({ rowsOf: 'items' }, int()) },
  tables: { items: z.object({ sound: ref.sound().optional() }) },
  stage: z.object({ size: z.int(), next: ref.stage('title').optional(), events: grammar.events }),
  check({ stage, stageNamed, report }) {
    if (stage.next && stageNamed(stage.next)?.size < stage.size) report(['size'], 'the next is smaller');
  },
  main() {},
});`;

const stage = (name: string, fields: object) =>
  JSON.stringify({ $yarn: `${name}.yarn`, size: 1, events: {}, ...fields });
const node = (body: string) => `title: Start\n---\n${body}\n===\n`;
const SCRIPTS = [
  'Hi.',
  '<<give key>>',
  '<<declare $n = 0>>',
  '<<declare $n = "a">>',
  '<<set $n += 1>>',
  'Once. <<once>>',
  '<<oops',
].map(node);

/** What each file can be. */
const VERSIONS: Record<string, (string | undefined)[]> = {
  'stages/_data/items.json': ['{ "key": {} }', '{ "hat": {} }', '{ "key": { "sound": "ding" } }'],
  'stages/title/a.json': [
    { next: 'b' },
    { next: 'c', size: 2 },
    { events: { x: { if: 'once.title/b/box' } } },
    { $assets: { ding: 'ding.wav' } },
  ].map((each) => stage('a', each)),
  'stages/title/b.json': [
    ...[{}, { size: 0 }, { events: { box: { once: true } } }].map((each) => stage('b', each)),
    '{',
    undefined,
  ],
  'stages/title/c.json': [undefined, stage('b', {}), stage('a', { size: 5 })],
  'stages/title/a.yarn': SCRIPTS,
  'stages/title/b.yarn': SCRIPTS,
  'stages/title/ding.wav': ['sound', undefined],
};

test(
  'after any run of edits, the dev server’s check finds what a fresh one does',
  { tags: 'slow' },
  async () => {
    const first = Object.fromEntries(Object.entries(VERSIONS).map(([file, [text]]) => [file, text]));
    const [watched, fresh] = [0, 1].map(() => tempProject({ 'screens/title.ts': SCREEN, ...first }));
    const modules = await Promise.all([watched, fresh].map(({ root }) => openModules(root)));
    onTestFinished(async () => void (await Promise.all(modules.map((each) => each.close()))));
    const rechecker = new Rechecker();
    const now = { ...first };
    const edits = fc.sample(
      fc.tuple(fc.constantFrom(...Object.keys(VERSIONS)), fc.noBias(fc.nat()), fc.boolean()),
      { seed: 18, numRuns: 120 },
    );
    for (const [file, pick, isInterrupted] of edits) {
      now[file] = VERSIONS[file][pick % VERSIONS[file].length];
      watched.write({ [file]: now[file] });
      // Longer than a file counts as too young to be remembered.
      await new Promise((resolve) => setTimeout(resolve, 35));
      rechecker.noteChanged([file]);
      const loaded = await readProject(watched.root, modules[0]);
      if (isInterrupted) {
        await rechecker.checkStages(loaded).next();
        continue;
      }
      let found: Fault[] | undefined;
      for await (const faults of rechecker.checkStages(loaded)) found = faults;
      for await (const faults of rechecker.checkAcrossFiles(loaded)) found = faults;
      fresh.write(now);
      expect(found).toEqual(await checkProject(await readProject(fresh.root, modules[1])));
    }
  },
);
