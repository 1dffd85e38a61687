// From `gameflag translate` to a game that speaks the language, in Node.

import { play } from 'gameflag/testing';
import { describe, expect, test } from 'vitest';
import { inLanguage } from '../runtime/text/localize.ts';
import { gameflagIn } from './run-cli.ts';
import { type Files, tempProject } from './temp-project.ts';
import { entriesIn, fillIn, LINES, poText, STORY, storyGame } from './translated-game.ts';
import { node } from './yarn-game.ts';

const SPANISH: Record<string, string> = {
  'The ferry leaves at [b]dawn[/b].': 'El barco sale al [b]alba[/b].',
  'You have {gold} coins.': 'Tienes {gold} monedas.',
  'Press on': 'Sigue',
  Wait: 'Esperar',
};

const gameWith = (languages: string[]) =>
  `export default ${JSON.stringify({ id: 'test', title: 'Test', languages })};`;

async function inSpanish(changes: Record<string, string> = {}, files: Files = {}) {
  const project = tempProject({ ...storyGame(), ...files });
  expect(await gameflagIn(project.root, 'translate', 'es')).toMatchObject({ code: 0, err: '' });
  fillIn(project.root, 'es', (source) => changes[source] ?? SPANISH[source] ?? `¿${source}?`);
  const run = async (...args: string[]) => {
    const { out, err } = await gameflagIn(project.root, ...args);
    return out + err;
  };
  const entry = (start: string) => entriesIn(project.root).find(({ source }) => source.startsWith(start));
  return { ...project, run, entry };
}

async function firstLine(root: string, language: string): Promise<string> {
  const game = await play({ root, flags: { language } });
  await game.step(90);
  return game.texts().join('|');
}

describe('gameflag translate', () => {
  test('lists every kind of text, with its speaker and place', async () => {
    const { entry, run } = await inSpanish();
    expect(entry('The ferry')).toMatchObject({ notes: 'Speaker: mira', places: `${STORY}:3` });
    expect(entry('Wait')).toMatchObject({ notes: "The player's answer", places: `${STORY}:5` });
    expect(entry('The long night')).toMatchObject({ places: `${STORY}:6` });
    expect(entry('Captain')).toMatchObject({ places: 'stages/_data/people.json:1' });
    expect(entry('Press on')).toMatchObject({ places: 'screens/title.ts:3' });
    expect(entry('Test')).toMatchObject({ places: 'game.ts:2' });
    expect(entry('Sound effects')).toMatchObject({ context: 'gameflag menu' });
    expect(await run('check')).not.toMatch(/translat|"es"/);
  });

  test("leaves an editor's file alone until a text changes, and then keeps its comments and line ends", async () => {
    const { root, write, run, entry } = await inSpanish();
    const saved = `\ufeff${poText(root)}`
      .replace('msgstr "Tienes ', 'msgstr ""\n"Tienes "\n"')
      .replace(`#: ${STORY}:3`, '# Rhymes.\n$&')
      .replaceAll('\n', '\r\n');
    write({ 'translations/es.po': saved });
    expect(await run('translate', 'es')).toContain('is up to date');
    expect(poText(root)).toBe(saved);

    write({ [STORY]: node('Start', LINES[0].replace('dawn', 'dusk'), ...LINES.slice(1, -1)) });
    expect(await run('check')).toMatch(/story.yarn:3:\d+: warning: 1 text has a stale "es"/);
    expect(await run('translate', 'es')).toContain('1 changed and marked fuzzy, 1 no longer in the game');
    expect(entry('The ferry')).toMatchObject({ flags: ['fuzzy'], comment: 'Rhymes.' });
    expect(poText(root)).not.toMatch(/[^\r]\n/);
    expect(await firstLine(root, 'es')).toContain('The ferry leaves at');
  });

  test('lines keep their translations when they are tagged, before and after it is run again', async () => {
    const { root, run, entry } = await inSpanish();
    await run('tag');
    expect(await firstLine(root, 'es')).toContain('El barco sale al');
    expect(await run('check')).not.toMatch(/translat|"es"/);
    expect(await run('translate', 'es')).toMatch(/: (\d+) of \1 translated\.$/);
    expect(entry('The ferry')!.context).toBeTruthy();
  });

  test('two lines with the same words and their own ids are translated apart', async () => {
    const po = 'msgctxt "b"\nmsgid "Right."\nmsgstr "Derecha."\nmsgctxt "a"\nmsgid "Right."\nmsgstr "Vale."';
    const { root } = tempProject({
      ...storyGame(['Right. #line:a', 'Right. #line:b']),
      'translations/es.po': po,
    });
    const game = await play({ root, flags: { language: 'es' } });
    await game.step(30);
    expect(game.texts()).toContain('Vale.');
    await game.press('confirm');
    await game.step(30);
    expect(game.texts()).toContain('Derecha.');
  });

  test('writes nothing if the file or a stage is broken, or the language is no code', async () => {
    const { root, write, run } = await inSpanish();
    const whole = poText(root);
    write({ [STORY]: node('Start', '<<if>>') });
    expect(await run('translate', 'es')).toContain(`${STORY}:3:`);
    expect(poText(root)).toBe(whole);
    write({ ...storyGame(), 'translations/es.po': 'msgid "a"\nmsgstr "b' });
    for (const command of [['translate', 'es'], ['check']])
      expect(await run(...command)).toContain('translations/es.po:2:9: this text has no closing quote');
    expect(poText(root)).toBe('msgid "a"\nmsgstr "b');
    expect(await run('translate', '../spanish')).toContain('is not a language code');
  });

  test('carries inline translations over, from stages and from code', async () => {
    const { root } = tempProject({
      ...storyGame(),
      'game.ts': gameWith(['en', 'ja']),
      'screens/end.ts':
        "export default { main: () => ({ draw: (g) => g.text({ en: 'End', ja: '終' }, 0, 0) }) };",
      'stages/_data/people.json': '{ "mira": { "name": { "en": "Mira", "ja": "ミラ" } } }',
    });
    await gameflagIn(root, 'translate', 'ja');
    expect(
      entriesIn(root, 'ja')
        .map(({ translation }) => translation)
        .filter(Boolean),
    ).toEqual(['終', 'ミラ']);
  });

  test('a screen that is added brings its Japanese', { tags: 'slow' }, async () => {
    const { root } = tempProject({ 'game.ts': gameWith(['en', 'ja']) });
    expect((await gameflagIn(root, 'add', 'scores')).out).toContain('translations/ja.po');
    const game = await play({ root, screen: 'scores', stage: 'festival', flags: { language: 'ja' } });
    await game.step(100);
    expect(game.texts().join()).toContain('まつりのスター');
    expect(poText(root, 'ja')).not.toContain('たたかう');
  });
});

describe('gameflag check', () => {
  test('sums up what is missing', async () => {
    const { root } = tempProject({ ...storyGame(), 'game.ts': gameWith(['en', 'de']) });
    const check = async () => (await gameflagIn(root, 'check')).out.match(/warning: .*(translat|"de").*/g);
    expect(await check()).toEqual([
      'warning: 8 texts have no "de", starting here; run "gameflag translate de"',
    ]);
    await gameflagIn(root, 'translate', 'de');
    expect(await check()).toEqual([expect.stringMatching(/\d+ texts are missing a translation/)]);
  });

  test('finds a lost value, an invented one, and broken markup', async () => {
    const { root } = await inSpanish({
      'You have {gold} coins.': 'Tienes {oro} monedas.',
      'The ferry leaves at [b]dawn[/b].': 'Al [b]alba[/i].',
      'Slot {}': 'Ranura',
    });
    const { code, out } = await gameflagIn(root, 'check');
    expect(code).toBe(1);
    expect(out).toMatch(/es.po:\d+:1: warning: the translation loses \{gold\}/);
    expect(out).toMatch(/es.po:\d+:1: the translation cannot be filled in: no value "\{oro\}"/);
    expect(out).toMatch(/warning: in the translation, .*\[\/i\]/);
    expect(out).toContain('warning: the translation loses the {}');
  });
});

describe('a game', () => {
  test('speaks a language that has only a .po file, and falls back where that is empty', async () => {
    const { root } = await inSpanish({ 'Press on': '' });
    expect(await firstLine(root, 'es')).toMatch(/Press on.*El barco sale al/);
    expect(await firstLine(root, 'en')).toContain('The ferry leaves at');
  });

  test('keeps the language of a save when another language is added before it', async () => {
    const { write, run } = await inSpanish();
    await run('run', '--set', 'language=es', '--save', 'old.json');
    write({ 'translations/de.po': '' });
    expect(await run('run', '--load', 'old.json')).toMatch(/language\W+es\b/);
  });

  test('falls back from an empty inline translation', () => {
    expect(inLanguage({ en: 'Hello', ja: '' }, 'ja')).toBe('Hello');
  });

  test('translates a text once, and a literal never', async () => {
    const { root } = tempProject({
      'screens/title.ts': `export default { main: ({ localize }) => ({ draw(g) {
        for (const text of [localize('Poison'), 'Gift', { literal: 'Gift' }, { text: 'Gift', context: 'talent' }]) g.text(text, 0, 0);
      } }) };`,
      'translations/de.po': `msgid "Poison"\nmsgstr "Gift"\nmsgid "Gift"\nmsgstr "Geschenk"\nmsgctxt "talent"\nmsgid "Gift"\nmsgstr "Gabe"`,
    });
    expect((await firstLine(root, 'de')).replaceAll('\u2060', '')).toBe('Gift|Geschenk|Gift|Gabe');
  });
});
