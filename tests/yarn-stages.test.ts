import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Ajv } from 'ajv';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { formatFault } from '../runtime/faults/fault.ts';
import { checkProject } from '../tools/check/check-project.ts';
import { loadProject, readProject } from '../tools/project/load-project.ts';
import { openModules } from '../tools/project/modules.ts';
import { recordRelease } from '../tools/release/record-release.ts';
import { play, type TestGame } from '../tools/testing/index.ts';
import { shippedFiles } from '../tools/vite/shipped-files.ts';
import { editorSchemas } from '../tools/vscode/json-schemas.ts';
import { gameflagIn } from './run-cli.ts';
import { type Files, tempProject } from './temp-project.ts';
import { node, TALK_SCREEN, yarnGame } from './yarn-game.ts';

async function faultsIn(root: string): Promise<string[]> {
  const faults = await checkProject(await loadProject(root));
  return faults
    .filter(({ message }) => !/"(gold|items)" is unused/.test(message))
    .map((fault) => formatFault(fault).split('\n')[0].replace('stages/title/', ''));
}

const faultsOf = (files: Files) => faultsIn(tempProject(files).root);

async function eventsOf(files: Files): Promise<Record<string, { do: unknown }>> {
  const { root } = tempProject(files);
  expect(await faultsIn(root)).toEqual([]);
  return ((await loadProject(root)).stageValues.get('title/town') as { events: never }).events;
}

/** The line on show once it has been typed out, which is then dismissed. */
async function readLine(game: TestGame): Promise<string> {
  await game.step(90);
  const shown = game.texts().join(' ');
  await game.press('confirm');
  return shown;
}

test('commands are the steps that JSON would have', async () => {
  const story = node(
    'Start',
    '<<label top>>',
    '<<give rope 2>>',
    '<<take count=3 rope>>',
    '<<wait 0.5>>',
    '<<fade out>>',
    '<<music>>',
    '<<heal>>',
    '<<rollback bar>>',
    '<<move hero by=0,-1 together>>',
    '<<move 7 "the \\"old\\" pier">>',
    '<<card "You have\\n{$gold} gold" large>>',
    'North\\: a cave. \\[1\\]',
    '<<give rope {$gold + 1}>>',
    '<<screen title label=back>>',
    '<<set $gold -= 5>>',
    '<<if $items.old_key >= 1>>',
    '  <<goto top>>',
    '<<endif>>',
  );
  expect((await eventsOf(yarnGame(story))).start.do).toEqual([
    { label: 'top' },
    { give: 'rope', count: 2 },
    { take: 'rope', count: 3 },
    { wait: 30 },
    { fade: 'out' },
    { music: null },
    { heal: true },
    { rollback: false },
    { move: 'hero', by: [0, -1], together: true },
    { move: '7', to: 'the "old" pier' },
    { card: 'You have\n{gold} gold', size: 'large' },
    { say: 'North: a cave. \\[1\\]', markup: true },
    { perform: 'give', with: { give: 'rope' }, values: { count: { '+': ['gold', 1] } } },
    { call: 'title', label: 'back' },
    { set: 'gold', add: -5 },
    { if: { flag: 'items.old-key', atLeast: 1 }, do: [{ goto: 'top' }], else: [] },
  ]);
});

test('a story plays with the flags, people and functions of the game, and resumes on any line', async () => {
  const story =
    node(
      'Start',
      '<<declare $trust = 0.5>>',
      '<<declare $isTrusted = $trust > 1>>',
      '<<set $gold to twice(4)>>',
      'captain brine: You have {$gold} gold.',
      '<<detour thanks>>',
      'Mira: Rope?',
      '-> Yes',
      '    <<give rope {$gold / 4}>>',
      '    <<set $trust += 1>>',
      '<<jump End>>',
    ) + node('End', '{$isTrusted}, {visited("Start")}, {$items.rope}');
  const events = { start: { on: 'entry', do: 'Start' }, thanks: { on: 'run', do: [{ say: 'From JSON' }] } };
  const game = await play({ root: tempProject(yarnGame(story, { events })).root });
  for (const text of ['Captain Brine You have 8 gold.', 'From JSON', 'Mira Rope? Yes', 'True, True, 2']) {
    await game.step(3);
    await game.saveAndLoad();
    expect((await readLine(game)).split(' ').toSorted()).toEqual(text.split(' ').toSorted());
  }
  expect(game.flags.trust).toBe(1.5);
});

test('a JSON event keeps its own fields, and is used up by the node that is its body', async () => {
  const events = { inn: { sprite: 'chest', once: true, do: 'Chest' }, other: { do: 'Chest' } };
  const { root } = tempProject(yarnGame(node('Chest', '<<give rope>>'), { events }));
  const game = await play({ root });
  for (let i = 0; i < 2; i++) {
    await game.press('right');
    await game.step(5);
  }
  expect(game.flags.items).toMatchObject({ rope: 1 });
});

test('each mistake is reported where it is in the .yarn file, with what may have been meant', async () => {
  const story = node(
    'Start',
    'Mirra: Hello.',
    '<<give roep>>',
    '<<gvie rope>>',
    '<<move hero bye=1,1>>',
    '<<card Hello larg>>',
    '<<card Hello there large>>',
    '<<card "Hello>>',
    '<<give>>',
    '<<give rope many>>',
    '<<set $mood to "glad">>',
    '<<if $mod == "glad">>',
    '  <<run Strat>>',
    '<<endif>>',
    'So [b]bold[/i].',
    'So [shkae]cold[/shkae].',
    '<<if $mood == "gald">>',
    '<<endif>>',
  );
  expect(await faultsOf(yarnGame(story))).toMatchInlineSnapshot(`
    [
      "story.yarn:3:1: no speaker "Mirra"; did you mean "Mira"?",
      "story.yarn:4:8: no item "roep"; did you mean "rope"?",
      "story.yarn:5:3: no command "gvie"; did you mean "give"?",
      "story.yarn:6:13: no field "bye"; did you mean "by"?",
      "story.yarn:7:14: "size" cannot be "larg"; did you mean "large"?",
      "story.yarn:8:20: too many words: "card" takes "card", "size". Put a text that has spaces in quotes",
      "story.yarn:9:8: this quote is never closed",
      "story.yarn:10:1: "give" needs a word after it",
      "story.yarn:11:13: expected a number, found "many"",
      "story.yarn:13:6: warning: $mod is read but never set; did you mean "$mood"?",
      "story.yarn:14:9: no event "Strat"; did you mean "start"?",
      "story.yarn:16:4: warning: [b] is never closed; add [/b], or write [b/]",
      "story.yarn:17:4: warning: [shkae] is no tag of the dialogue box, and is left out; did you mean [shake]?",
      "story.yarn:18:15: warning: $mood is never set to "gald"; did you mean "glad"?",
    ]
  `);
});

test.each([
  [
    node('Start', '<<jump Ende>>') + node('End', 'Bye.'),
    {},
    'story.yarn:3:8: no node "Ende"; did you mean "End"?',
  ],
  [node('Strat', 'Hi.'), {}, 'town.json:6:13: no node "Start"; did you mean "Strat"?'],
  [
    node('Start', 'Hi.'),
    { $yarn: 'stroy.yarn' },
    'town.json:2:12: no file stages/title/stroy.yarn; did you mean "story.yarn"?',
  ],
  [
    node('Start', '<<set $items.roep to 1>>'),
    {},
    'story.yarn:3:1: no flag "items.roep"; did you mean "items.rope"?',
  ],
  [
    node('Start', '<<set $name to "A" + string(dice(6))>>', '{$name}'),
    {},
    'story.yarn:3:1: $name gets a text that is only known in play',
  ],
  [
    node('Start', '<<declare $luck = 12>>', '{$luck}'),
    { $flags: { luck: { type: 'int', min: 0, max: 9 } } },
    'story.yarn:3:11: flag "luck": it cannot start as 12',
  ],
  [node('Start', 'Hi.') + node('start', 'Ho.'), {}, 'town.json:4:5: a node is called "start" too'],
  [node('Start', '{visited("start")}'), {}, 'story.yarn:3:2: nothing counts visits to the event "start"'],
])('a wrong name or size is one fault: %#', async (story, stage, fault) => {
  expect(await faultsOf(yarnGame(story, stage))).toEqual([expect.stringContaining(fault)]);
});

test('a fault in play names the line of the .yarn file', async () => {
  const game = await play({
    root: tempProject(yarnGame(node('Start', '<<wait 0>>', '<<give rope {$gold - 1}>>'))).root,
  });
  await expect(game.step(5)).rejects.toThrow(/^stages\/title\/story\.yarn:4:1: "count" cannot be -1/);
});

test('a variable takes the smallest flag that can hold it, and only what is read is remembered', async () => {
  const story =
    node(
      'Start',
      '<<enum Food>>',
      '<<case Apple>>',
      '<<case Pear>>',
      '<<endenum>>',
      '<<declare $food = Food.Pear>>',
      '<<declare $other = Food.Apple>>',
      '<<declare $luck = 3>>',
      '<<declare $mood = "calm">>',
      '<<declare $was = "">>',
      '<<set $was to $mood>>',
      '<<set $mood to "glad">>',
      '<<set $other to $food>>',
      '{$was} {$luck} {number($other)} {visited("End")} <<once>>',
      '=> Heads.',
      '=> Tails.',
    ) + node('End', 'Bye.');
  const { root } = tempProject(yarnGame(story, { $flags: { luck: { type: 'int', min: 0, max: 9 } } }));
  const { flags } = (await loadProject(root)).project;
  expect(flags).toMatchObject({
    food: { type: 'choice', options: ['Apple', 'Pear'], default: 'Pear' },
    luck: { type: 'int', max: 9, default: 3 },
    mood: { type: 'choice', options: ['calm', 'glad'] },
    was: { type: 'choice', options: ['', 'calm', 'glad'] },
    yarnSeen: { type: 'bool', keys: ['title/story:Start/heads', 'title/story:Start/tails'] },
    'visits:title/story:End': { max: 1 },
  });
  expect(flags['visits:title/story:Start']).toBeUndefined();
  expect(await readLine(await play({ root }))).toBe('calm 3 1 False');
});

test('stages share files and variables, and a folder stands for its files', async () => {
  const { root } = tempProject({
    ...yarnGame(node('Start', '<<declare $bells = 4>>', '{visited("Greet")}'), {
      $yarn: ['story.yarn', '../_data'],
    }),
    'stages/_data/共通 talk.yarn': node('Greet', 'Hello. <<once>>'),
    'stages/title/cave.yarn': node('Start', '<<detour Greet>>', '{$bells} bells'),
    'stages/title/cave.json':
      '{ "$yarn": ["cave.yarn", "../_data"], "events": { "start": { "on": "entry", "do": "Start" } } }',
    'stages/title/draft.yarn': node('Draft', 'Later.'),
  });
  expect(await faultsIn(root)).toEqual([
    expect.stringMatching(/^draft\.yarn:1:1: warning: no stage plays this file/),
  ]);
  const game = await play({ root, stage: 'cave' });
  expect([await readLine(game), await readLine(game)]).toEqual(['Hello.', '4 bells']);
  expect(game.flags['visits:_data/共通 talk:Greet']).toBe(1);
});

test('released marks keep their names when lines are added, tagged or moved to another file', async () => {
  const greeting = (tag: string) => node('Inn', `Welcome, stranger. <<once>> ${tag}`);
  const project = tempProject(
    yarnGame(node('Start', '{visited("Inn")}', '=> A.', '=> B.') + greeting(''), { $yarn: '.' }),
  );
  recordRelease(await loadProject(project.root));
  project.write({
    'stages/title/story.yarn': node('Start', 'New. <<once>>', '{visited_count("Inn")}', '=> C.', '=> B.'),
    'stages/title/inn.yarn': greeting('#line:hello'),
  });
  expect(await faultsIn(project.root)).toEqual([]);
  const { flags } = (await loadProject(project.root)).project;
  expect(flags.yarnOnce.keys).toEqual(['title/story:Inn/welcome-stranger', 'title/story:Start/new']);
  expect(flags['visits:title/story:Inn'].max).toBeGreaterThan(1);

  project.write({ 'stages/title/inn.yarn': node('Inn', 'Come in. <<once>>') });
  expect(await faultsIn(project.root)).toEqual([
    expect.stringContaining('"yarnOnce.title/story:Inn/welcome-stranger"'),
  ]);
});

test('a released variable may be narrowed, or given a length', async () => {
  const lines = ['<<declare $luck = 1>>', '<<declare $name = "Kim">>', '{$luck} {$name}'];
  const project = tempProject(yarnGame(node('Start', ...lines)));
  recordRelease(await loadProject(project.root));
  const $flags = { luck: { type: 'int', min: 0, max: 9 }, name: { type: 'text', length: 8 } };
  project.write(yarnGame(node('Start', ...lines), { $flags }));
  expect(await faultsIn(project.root)).toEqual([]);
});

test(
  'a mangled script has located faults or none, and never crashes the check',
  { tags: 'slow' },
  async () => {
    const project = tempProject(yarnGame(''));
    const modules = await openModules(project.root);
    onTestFinished(() => modules.close());
    const pieces = [
      ...'"={}, ',
      '\n',
      '<<',
      '>>',
      '<<give ',
      '<<move ',
      '<<card ',
      '{$gold}',
      '{$x}',
      'by=',
      'Mira: ',
      '-> ',
      '=> ',
      '<<once>>',
      '<<set $x to 1>>',
      'rope',
    ];
    const body = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((each) => each.join(''));
    const line = fc.oneof(
      body,
      fc
        .tuple(fc.constantFrom('give', 'move', 'card', 'wait'), body)
        .map(([name, rest]) => `<<${name} ${rest}>>`),
    );
    const property = fc.asyncProperty(line, async (text) => {
      project.write({ 'stages/title/story.yarn': node('Start', text) });
      const faults = await checkProject(await readProject(project.root, modules));
      for (const { file, isWarning } of faults) if (!isWarning) expect(file).toBe('stages/title/story.yarn');
    });
    await fc.assert(property, { seed: 14, numRuns: 60 });
  },
);

test('the editor accepts a node as the body of an event', async () => {
  const loaded = await loadProject(tempProject(yarnGame(node('Start', 'Hello.'))).root);
  const { schema } = editorSchemas(loaded).find(({ name }) => name === 'title.json')!;
  const accepts = new Ajv({ strict: false }).compile(schema);
  const stageWith = (body: unknown) => ({ $yarn: '.', events: { start: { do: body } } });
  expect(['Start', [{ say: 'Hi' }], 5].map((body) => accepts(stageWith(body)))).toEqual([true, true, false]);
});

test('a chain of elseif may be long, however deep it stands', async () => {
  const chain = (length: number) =>
    Array.from({ length }, (_, i) => `<<${i ? 'else' : ''}if $gold == ${length - i - 1}>>`);
  const lines = [
    ...Array.from({ length: 98 }, () => chain(5)).flat(),
    ...chain(300),
    'Found.',
    ...Array(99).fill('<<endif>>'),
  ];
  expect(await readLine(await play({ root: tempProject(yarnGame(node('Start', ...lines))).root }))).toBe(
    'Found.',
  );
});

test('a full array is blamed on what fills it', async () => {
  const lines = Array.from({ length: 300 }, (_, i) => `<<set $n${i} += 1>>`);
  const [fault] = await faultsOf(yarnGame(node('Start', ...lines)));
  expect(fault).toMatch(/^story\.yarn:\d+:\d+: flags need .* Yarn's number variables 600 .*"type": "int"/);
});

test('a build ships steps and their places, but no Yarn', async () => {
  const { root } = tempProject(yarnGame(node('Start', 'Hello. // the butler did it')));
  await loadProject(root);
  const shipped = await shippedFiles(root);
  expect([...shipped.keys()].filter((file) => file.startsWith('stages/title/'))).toEqual([
    'stages/title/town.json',
    'stages/title/town.json.gameflag.json',
  ]);
  const converted = String(shipped.get('stages/title/town.json.gameflag.json'));
  expect(converted).toContain('Hello.');
  expect(converted).not.toContain('butler');
});

test('add brings Yarn from wherever it is kept, and graph follows it', async () => {
  const from = tempProject({
    ...yarnGame(node('Start', '<<screen talk label=back>>')),
    'screens/talk.ts': TALK_SCREEN,
    'stages/talk/one.json': '{ "$yarn": "../_data/shared.yarn" }',
    'stages/_data/shared.yarn': node('Shared', 'Hello.'),
  });
  expect((await gameflagIn(from.root, 'graph')).out).toContain('s1 -->|"title/town"| s0');
  const { root } = tempProject();
  expect((await gameflagIn(root, 'add', 'talk', '--from', from.root)).err).toBe('');
  expect(readFileSync(path.join(root, 'stages/_data/shared.yarn'), 'utf8')).toContain('Hello.');
});
