import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from '../run-cli.ts';
import { tempProject } from '../temp-project.ts';

const CORPUS = path.resolve(import.meta.dirname, '../../../shared/formats/memon');
const readJson = (...parts: string[]) => JSON.parse(readFileSync(path.join(...parts), 'utf8'));

test.each(readdirSync(CORPUS))('%s matches its expected times within 1 ms', async (name) => {
  const { root } = tempProject();
  expect(
    await gameflagIn(root, 'import', path.join(CORPUS, name, 'chart.memon'), '--out', 'out.json'),
  ).toMatchObject({ code: 0 });
  const { charts } = readJson(root, 'out.json');
  const expected: Record<string, { time: number; button: number; end?: number }[]> = readJson(
    CORPUS,
    name,
    'expected.json',
  );
  const near = (seconds: number) => expect.toSatisfy((ms: number) => Math.abs(ms - seconds * 1000) <= 1);
  expect(Object.keys(charts).toSorted()).toEqual(Object.keys(expected).toSorted());
  for (const [difficulty, notes] of Object.entries(expected)) {
    const found = charts[difficulty].notes.map(({ ms, panel, holdMs }: Record<string, number>) => ({
      ms,
      panel,
      end: holdMs && ms + holdMs,
    }));
    expect(found).toEqual(
      notes.map(({ time, button, end }) => ({ ms: near(time), panel: button, end: end && near(end) })),
    );
  }
});
