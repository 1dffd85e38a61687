import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { FaultError } from '../../../runtime/faults/fault.ts';
import { gameflagIn } from '../../../tests/run-cli.ts';
import { tempProject } from '../../../tests/temp-project.ts';
import { mangledScript, start } from '../../../tests/yarn-scripts.ts';
import { runCli } from '../../cli/cli.ts';
import { compileAlone } from './compile-alone.ts';
import { playAlone } from './play-alone.ts';

const FERRY = `${start(`<<declare $coins = 1>>
Ida: [b]{$coins}[/b] coin, at 10:30.
-> Pay <<if $coins >= 2>>
-> Swim
    <<splash {$coins + 0.5}>>
    <<jump Shore>>`)}title: Shore\n---\n-> Rest\n    Zzz.\n===`;

function folderWith(script: string | Uint8Array): string {
  return tempProject({ 'game.ts': undefined, 'screens/title.ts': undefined, 'a b.yarn': script }).root;
}
const read = (script: string | Uint8Array, ...args: string[]) =>
  gameflagIn(folderWith(script), 'read', 'a b.yarn', ...args);

test('--json lists lines, options and commands until the choices run out', async () => {
  const { code, out } = await read(FERRY, '--json', '--choose', '2');
  expect(code).toBe(0);
  expect(JSON.parse(out)).toEqual([
    { line: 'Ida: 1 coin, at 10:30.' },
    {
      options: [
        { text: 'Pay', available: false },
        { text: 'Swim', available: true },
      ],
    },
    { command: 'splash 1.5' },
    { options: [{ text: 'Rest', available: true }] },
  ]);
  expect((await read(`\uFEFF${FERRY.replaceAll('\n', '\r\n')}`, '--json', '--choose', '2')).out).toBe(out);
});

test('--node begins elsewhere', async () => {
  expect((await read(FERRY, '--node', 'Shore', '--choose', '1')).out).toBe('  1. Rest\n> 1\nZzz.');
});

test('a person is asked again after an answer that cannot be taken', async () => {
  const typed = ['1', 'x', '2'];
  const out: string[] = [];
  const print = (text: string) => void out.push(text);
  const terminal = { cwd: folderWith(FERRY), print, complain: print, ask: async () => typed.shift() };
  expect(await runCli(['read', 'a b.yarn'], terminal)).toBe(0);
  expect(out.slice(2)).toEqual([
    'option 1, "Pay", is not available; q quits',
    'choose a number from 1 to 2; q quits',
    '<<splash 1.5>>',
    '  1. Rest',
  ]);
});

test.each(['1', '0,1'])('with no option available the story goes on, under --choose %s', async (choices) => {
  expect((await read(start('-> A <<if false>>\nOn.\n-> B\n  b'), '--choose', choices)).out).toMatch(
    /On\.\n.*\nb$/s,
  );
});

test('control characters do not reach the terminal, and broken markup is a warning', async () => {
  expect(await read(start('\u001B[2Jhi'))).toEqual({
    code: 0,
    out: '\uFFFD[2Jhi',
    err: expect.stringMatching(/:3:2: warning: /),
  });
});

test.each([
  [FERRY, ['--choose', '1'], /option 1, "Pay", is not available/],
  [FERRY, ['--choose', '2;1'], /^--choose takes numbers/],
  [FERRY, ['--node', 'Shor'], /^a b.yarn:1:1: no node "Shor"; did you mean "Shore"/],
  [Uint8Array.of(0xff, 0xfe, 0x74, 0), [], /^a b.yarn:1:1: .*save it as UTF-8/],
  [start('Hi\n{dcie(6)}'), [], /^a b.yarn:4:1: no function "dcie"; did you mean "dice"/],
  [start('<<jump {"Sta" + "t"}>>'), [], /^a b.yarn:3:\d+: .*did you mean "Start"/],
  [start('<<jump Start>>'), [], /^a b.yarn:3:\d+: .*steps without waiting/],
  [start('<<detour Start>>'), [], /^a b.yarn:3:\d+: detours are over 100 deep/],
  [start('<<set $s += $s + "x">>\n<<jump Start>>'), [], /^a b.yarn:3:\d+: a string may have at most/],
  [start('Again.\n<<jump Start>>'), ['--json'], /^a b.yarn:1:8: .*never to end/],
])('a fault in script %# gives exit 1 and its cause', async (script, args, message) => {
  expect(await read(script, ...args)).toMatchObject({ code: 1, err: expect.stringMatching(message) });
});

test('a mangled script plays, or gives a fault that is inside the file', () => {
  fc.assert(
    fc.property(mangledScript, (text) => {
      try {
        const playing = playAlone(compileAlone('a.yarn', text), 'Start');
        for (let shown = playing.next().value, left = 50; shown && left > 0; left--)
          shown = playing.next(
            'options' in shown ? shown.options.findIndex((each) => each.available) : 0,
          ).value;
      } catch (error) {
        const { faults } = error as FaultError;
        if (!faults) throw error;
        const lines = text.split(/\r\n?|\n/);
        for (const { line, column, message } of faults) {
          expect(column >= 1 && column <= lines[line - 1].length + 1).toBe(true);
          expect(message).not.toMatch(/undefined|Cannot read|is not a function|call stack/);
        }
      }
    }),
    { seed: 14, numRuns: 300 },
  );
});

test('the examples of docs/yarn.md play to their end, with no warning', async () => {
  const page = readFileSync(new URL('../../../docs/yarn.md', import.meta.url), 'utf8');
  const examples = Array.from(page.matchAll(/^```yarn\n(title:.*?)^```/gms), ([, script]) => script);
  const results = await Promise.all(examples.map((script) => read(script, '--choose', '1')));
  expect(results.map(({ code, out, err }) => [code, err, out.split('\n').at(-1)])).toEqual([
    [0, '', 'Ferryman: Mind the eels.'],
    [0, '', 'Ida wades in.'],
    [0, '', 'Ferryman: You do like to talk.'],
  ]);
});
