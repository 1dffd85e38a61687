// What people type on their first day, and what they are told.

import { expect, test } from 'vitest';
import { checkProject } from '../tools/check/check-project.ts';
import { loadProject } from '../tools/project/load-project.ts';
import { tempProject } from './temp-project.ts';
import { node, TALK_SCREEN, yarnGame } from './yarn-game.ts';

const SHOW = `show: z.object({ show: ref.row('people'), face: z.enum(['calm', 'very cross']), at: z.string().optional() }),`;

async function faultsOf(...lines: string[]): Promise<string[]> {
  const { root } = tempProject({
    ...yarnGame(node('Start', ...lines)),
    'screens/title.ts': TALK_SCREEN.replace('heal: z.', `${SHOW} heal: z.`).replace(
      'heal: {',
      'show: { run() {} }, heal: {',
    ),
    'stages/_data/people.json': '{ "Mira": { "name": "Mira" }, "Tía Inés": { "name": "Inés" } }',
  });
  const faults = await checkProject(await loadProject(root));
  return faults
    .filter(({ file }) => file.endsWith('.yarn'))
    .map(
      ({ line, column, message, isWarning }) => `${line}:${column}${isWarning ? ' warning' : ''}: ${message}`,
    );
}

test('a line that would be shown cut short, or with its syntax in it, gets a warning', async () => {
  expect(
    await faultsOf(
      'Mira: See https://example.com today.',
      'Mira: See https: #line:a1//example.com today.',
      'You have $gold coins.',
      '<show Mira calm>',
      '- > Wait',
      '→ Swim #line:a2',
    ),
  ).toMatchInlineSnapshot(`
    [
      "3:17 warning: "//" starts a comment, so the rest of this line is not shown; write "\\//"",
      "4:26 warning: "//" starts a comment, so the rest of this line is not shown; write "\\//"",
      "5:10 warning: this shows the name $gold; write {$gold} to show its value",
      "6:1 warning: this line is shown as text; a command goes between "<<" and ">>"",
      "7:1 warning: this line is shown as text; an option starts with "->"",
      "8:1 warning: this line is shown as text; an option starts with "->"",
    ]
  `);
});

test('lines that only look like those get none', async () => {
  expect(
    await faultsOf(
      'Mira: See https:\\//example.com today. // A comment.',
      'It costs $5, or {$gold + 1} in $US.',
      'Rich! <<if $gold > 3>>',
      '<Sigh>',
      'North → south',
      '<<show "Tía Inés" "very cross" left>>',
      '<<card “Hello”>>',
    ),
  ).toEqual([]);
});

test('a name that falls apart gets one fault, and a new name is told where it belongs', async () => {
  expect(
    await faultsOf(
      '<<show Tía Inés calm>>',
      '<<show Mira very cross>>',
      '<<show “Tía Inés” calm>>',
      "<<show Mira 'very cross'>>",
      '<<show Bartholomew calm>>',
      '<<play music waltz>>',
    ),
  ).toMatchInlineSnapshot(`
    [
      "3:8: a name with a space goes in quotes: "Tía Inés"",
      "4:13: a name with a space goes in quotes: "very cross"",
      "5:8: only straight double quotes keep words together: "like this"",
      "6:13: only straight double quotes keep words together: "like this"",
      "7:8: no person "Bartholomew"; expected one of "Mira", "Tía Inés". Add it to stages/_data/people.json",
      "8:3: no command "play"; this screen's own are "move", "show", "heal", "card"",
    ]
  `);
});

test('a chapter that an editor gave an ending of its own is not passed over in silence', async () => {
  const { root } = tempProject({
    ...yarnGame(node('Start', 'Hi.')),
    'stages/title/part 2.yarn.txt': node('Two', 'Bye.'),
  });
  expect(await checkProject(await loadProject(root))).toContainEqual(
    expect.objectContaining({
      file: 'stages/title/part 2.yarn.txt',
      message: 'this file is ignored; save it as plain text, named "part 2.yarn"',
      isWarning: true,
    }),
  );
});
