// Walks our screens on a phone, in both shapes and both languages. Each has its walk in `scenes/`.
// To see the pictures: SHOTS=folder npx vitest run tests/phones -t title

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { play } from '../../tools/testing/index.ts';
import { inspectLayout } from './layout-faults.ts';
import type { Drawn } from './layout-graphics.ts';
import { Phone, PHONES } from './phone.ts';

const walks = readdirSync(`${import.meta.dirname}/scenes`).flatMap(
  (file) => /^(.*)\.ts$/.exec(file)?.[1] ?? [],
);
const cases = walks.flatMap((screen) =>
  (['upright', 'wide'] as const).flatMap((shape) =>
    ['en', 'ja'].map((language) => ({ screen, shape, language })),
  ),
);

test('every screen has a walk', async () => {
  expect(walks.toSorted()).toEqual(Object.keys((await play()).driver.project.screens).toSorted());
});

test.each(cases)(
  '$screen fits a phone: $shape, $language',
  { tags: 'slow' },
  async ({ screen, shape, language }) => {
    const phone = new Phone(shape, language);
    await (await import(`./scenes/${screen}.ts`)).default(phone);
    expect(phone.faults).toEqual([]);
    expect(phone.seen).toContain(screen);
  },
);

test('each kind of fault is found', () => {
  const at = (x: number, y: number, width: number, height: number) => ({
    area: { x, y, width, height },
    isInWorld: false,
  });
  const text = (words: string, x: number, y: number, size = 16): Drawn => ({
    kind: 'text',
    text: { words, size },
    ...at(x, y, 80, size),
  });
  const drawn: Drawn[] = [
    text('tiny', 200, 0, 12),
    text('edge', 600, 40),
    text('under', 200, 40),
    text('over', 220, 44),
    text('half', 200, 80),
    { kind: 'panel', ...at(240, 70, 100, 60) },
    text('long', 280, 100),
    text('thumb', 20, 200),
    { kind: 'target', ...at(300, 200, 100, 22) },
  ];
  const { faults } = inspectLayout(drawn, { width: 640, height: 360 }, PHONES.wide, {});
  expect(faults.map((fault) => fault.replaceAll(/ \(.*?\)/g, ''))).toEqual([
    'text "tiny" is 12.5 px tall',
    'text "edge" is cut off by the edge of the picture',
    'text "under" is covered by text "over"',
    'target is too small to tap',
    'text "half" is partly covered by a panel',
    'text "long" runs over the edge of its panel',
    'text "thumb" is under a touch control',
  ]);
});
