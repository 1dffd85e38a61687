// Games whose only screen keeps state at module level, for the tests of `playtest` and `saveAndLoad`.

import type { Files } from './temp-project.ts';

/** A screen with no way out. In each update it works out `value`, which it only draws. `top` is on line 3. */
export function screenWith(top: string, setup: string, value: string, fields = ''): Files {
  return {
    'screens/title.ts': `import { defineScreen, int } from 'gameflag';
import * as z from 'zod';
${top}
export default defineScreen({
  flags: { gold: int() }, ${fields}
  main({ frame, checkpoint, stage, tables }) {
    ${setup}
    let shown = '';
    return { update: () => void (shown = String(${value})), draw: (g) => g.text(shown, 0, 0) };
  },
});`,
  };
}

const UNNAMED = /a closure or a #private field made at module level, a default in a schema, or globalThis/;

/** `words` is the part of the message that says where to look. */
export const HIDDEN_STATE: { name: string; files: Files; words: RegExp }[] = [
  {
    name: 'a shallow copy',
    files: screenWith('const START = { pos: { x: 0 } };', 'const hero = { ...START };', '++hero.pos.x'),
    words: /screens\/title.ts:3:7: START.pos.x changed from 0 to \d/,
  },
  {
    name: 'an argument',
    files: screenWith('const hurt = (who) => --who.hp;\nconst HERO = { hp: 99 };', '', 'hurt(HERO)'),
    words: /screens\/title.ts:4:7: HERO.hp changed from 99/,
  },
  {
    name: 'a global regular expression',
    files: screenWith('const VOWEL = /a/g;', '', `VOWEL.test('a')`),
    words: /screens\/title.ts:3:7: VOWEL.lastIndex changed from 0 to 1.*drop the "g"/,
  },
  {
    name: 'a Map',
    files: screenWith(
      `const BAG = new Map([['rope', 1]]);`,
      '',
      `BAG.set('rope', BAG.get('rope') + 1).get('rope')`,
    ),
    words: /BAG.get\('rope'\) changed from 1/,
  },
  {
    name: 'a Set that is filled only once',
    files: screenWith('const SEEN = new Set();', `const isNew = !SEEN.has('x'); SEEN.add('x');`, 'isNew'),
    words: /SEEN.size changed from 0 to 1/,
  },
  {
    name: 'a static field',
    files: screenWith('class Crab { static readonly all = []; }', '', 'Crab.all.push(1)'),
    words: /screens\/title.ts:3:7: Crab.all\[0\] changed from undefined to 1/,
  },
  {
    name: 'a typed array in shared code',
    files: {
      ...screenWith(`import { count } from './_shared/count.ts';`, '', 'count()'),
      'screens/_shared/count.ts': 'const CELLS = new Int32Array(4);\nexport const count = () => ++CELLS[2];',
    },
    words: /screens\/_shared\/count.ts:1:7: CELLS\[2\] changed from 0/,
  },
  {
    name: 'imported JSON',
    files: {
      ...screenWith(`import start from './_shared/start.json';`, '', '++start.pos.x'),
      'screens/_shared/start.json': '{ "pos": { "x": 0 } }',
    },
    words: /screens\/_shared\/start.json:1:\d+: [\w.]*pos.x changed from 0/,
  },
  {
    name: 'a closure',
    files: screenWith('const next = ((id) => () => ++id)(0);', '', 'next()'),
    words: UNNAMED,
  },
  {
    name: "a schema's default",
    files: {
      ...screenWith(
        '',
        '',
        '++stage.hero.pos.x',
        'stage: z.object({ hero: z.any().default({ pos: { x: 0 } }) }),',
      ),
      'stages/title/one.json': '{}',
    },
    words: UNNAMED,
  },
  {
    name: 'a global',
    files: screenWith('', '', '(globalThis.purse = (globalThis.purse ?? 0) + 1)'),
    words: UNNAMED,
  },
];

export const SAFE_STATE: Files = {
  ...screenWith(
    `const START = { pos: { x: 0 }, get fresh() { return []; } }, LOOP = [NaN], VOWEL = /a/g;
LOOP.push(LOOP);`,
    'const hero = structuredClone(START);',
    `[++hero.pos.x, ++stage.pos.x, ++tables.foes.crab.hp, 'aa'.replace(VOWEL, 'b')]`,
    'stage: z.object({ pos: z.object({ x: z.int() }) }), tables: { foes: z.object({ hp: z.int() }) },',
  ),
  'stages/title/one.json': '{ "pos": { "x": 0 } }',
  'stages/_data/foes.json': '{ "crab": { "hp": 3 } }',
};
