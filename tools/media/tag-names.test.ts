import { expect, test } from 'vitest';
import { png } from '../../tests/memory-game.ts';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';

test('check warns of a tag that the sheet lacks, and of a broken sound', { tags: 'slow' }, async () => {
  const box = { x: 0, y: 0, w: 8, h: 8 };
  const sheet = (frameTags?: object[]): string =>
    JSON.stringify({
      frames: [{ frame: box, spriteSourceSize: box, sourceSize: box }],
      meta: { image: 'a.png', frameTags },
    });
  const { root } = tempProject({
    'screens/title.ts': `import { defineScreen } from 'gameflag';
export default defineScreen({
  assets: { imp: 'imp.json', bat: 'bat.json', hop: 'hop.wav' },
  main: () => ({ draw(g) { g.sprite('imp:walk', 0, 0); g.sprite('imp:wlak', 0, 0); g.sprite('bat:fly', 0, 0); } }),
});`,
    'screens/imp.json': sheet([{ name: 'walk', from: 0, to: 0 }]),
    'screens/bat.json': sheet(),
    'screens/a.png': png(8, 8),
    'screens/hop.wav': 'not sound',
  });
  const { code, out } = await gameflagIn(root, 'check');
  expect([code, out.match(/(?<=warning: ).*/g)]).toEqual([
    0,
    [
      expect.stringContaining('this file is not a sound'),
      'no sprite "imp:wlak"; did you mean "imp:walk"?',
      '"bat" has no tags; export it from Aseprite with Tags ticked',
    ],
  ]);
});
