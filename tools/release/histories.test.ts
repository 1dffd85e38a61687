import { expect, test } from 'vitest';
import { defineScreen, int, table } from '../../runtime/index.ts';
import { renamed } from '../../saves/renames.ts';
import { playHistories } from '../../tests/histories/play-history.ts';
import { memoryGame } from '../../tests/memory-game.ts';
import { namesSchema } from '../history/names.ts';
import { updatesOf } from '../history/updates.ts';
import { parseReleased, releasedText } from '../project/released.ts';

test(
  'through random histories, a save keeps its meaning or check had refused the edit',
  { tags: 'slow' },
  () => {
    const tally = playHistories(300);
    const neverMade = Object.entries(tally.edits).filter(
      ([, { accepted, mended }]) => accepted + mended === 0,
    );
    expect(neverMade.map(([kind]) => kind)).toEqual(['insert a stage by renumbering']);
    expect(tally.total('mended')).toBeGreaterThan(10);
    expect(tally.total('refused')).toBeLessThan(tally.total('accepted') / 8);
  },
);

test('at 2,000 stages, each release adds to released.json only what it changed', { tags: 'slow' }, () => {
  const best = table({ stagesOf: 'level' }, int({ min: 0, max: 3 }));
  const files = Array.from({ length: 2000 }, (_, at) => [
    `stages/level/level-${at}.json`,
    '{ "events": { "boss": { "do": [{ "label": "won" }] } } }',
  ]);
  const screens = { level: defineScreen({ flags: { best }, main: () => ({}) }) };
  const names = [
    namesSchema.parse(memoryGame({ screens, files: Object.fromEntries(files) }).loaded.history[0]),
  ];
  const first = releasedText({ release: 1, names }).length;

  // Each release renames one stage, and adds another.
  for (let since = 2; since <= 50; since++) {
    const next = structuredClone({ ...names.at(-1)!, since });
    const stages = next.screens.level;
    const [from, to] = [stages[900], (stages[900] = `renamed-${since}`)].map((name) => `level/${name}`);
    stages.splice(1000, 0, `new-${since}`);
    next.flags.best.keys = stages;
    next.redirects![from] = to;
    next.labels[to] = next.labels[from];
    delete next.labels[from];
    names.push(next);
  }
  const text = releasedText({ release: 50, names });
  expect(first).toBeLessThan(250_000);
  expect((text.length - first) / 49).toBeLessThan(1500);

  const read = parseReleased(Buffer.from(text)).names;
  expect(read.at(-1)).toEqual({
    ...names.at(-1),
    flags: { best: { ...names.at(-1)!.flags.best, bit: undefined } },
  });
  const updates = updatesOf(read);
  expect(JSON.stringify(updates).length / 49).toBeLessThan(250);
  expect(updates.reduce(renamed, { best: { 'level-900': 3 } })).toEqual({ best: { 'renamed-50': 3 } });
});
