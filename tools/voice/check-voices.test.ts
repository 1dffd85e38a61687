import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gameflagIn } from '../../tests/run-cli.ts';
import { tempProject } from '../../tests/temp-project.ts';

const SCREEN = path.join(import.meta.dirname, '../../tests/fixtures/games/tale/screens/quay.ts');
const SOUND = path.join(import.meta.dirname, '../../examples/sokoban/screens/puzzle/step.wav');

test('check warns of each voice that would never be played', { tags: 'slow' }, async () => {
  const voices = [
    'hello.ogg',
    'hello.wav',
    'ja/hello.ogg',
    'jp/hello.ogg',
    'helo.mp3',
    'café au lait.ogg'.normalize('NFD'),
    'notes.txt',
  ];
  const { root } = tempProject({
    'game.ts': `export default { id: 'test', title: 'Test', firstScreen: 'quay', languages: ['en', 'ja'] };`,
    'screens/title.ts': undefined,
    'screens/quay.ts': readFileSync(SCREEN),
    'stages/quay/dawn.yarn': 'title: Start\n---\nHello. #line:hello\n===\n',
    'stages/quay/dawn.json': JSON.stringify({
      $yarn: 'dawn.yarn',
      events: { start: { on: 'entry', do: 'Start' }, cup: { do: [{ say: '{gold}', id: 'café au lait' }] } },
    }),
    ...Object.fromEntries(voices.map((file) => [`stages/_voice/${file}`, readFileSync(SOUND)])),
  });
  const { code, out } = await gameflagIn(root, 'check');
  expect(code, out).toBe(0);
  expect(out.split('\n').filter((line) => line.includes('_voice'))).toMatchInlineSnapshot(`
    [
      "stages/_voice/hello.wav:1:1: warning: this voice is never played: hello.ogg is for the same line",
      "stages/_voice/helo.mp3:1:1: warning: this voice is never played: no line id "helo"; did you mean "hello"?",
      "stages/_voice/jp/hello.ogg:1:1: warning: this voice is never played: no language "jp"; did you mean "ja"?",
    ]
  `);
});
