import { expect, test } from 'vitest';
import { tempProject } from '../../tests/temp-project.ts';
import { reachedFrom } from '../source/imports.ts';
import { createTracer } from '../source/origins.ts';
import { checkComparators } from './comparators.ts';
import { checkIndirectState } from './indirect-state.ts';

const MODULE = `import { hurt, TEMPLATE, WORD, byChance } from './_shared/index.ts'; import * as shared from './_shared/rules.ts';
const START = { hp: 3, pos: { x: 0 }, bag: [1] }; const FOES = [{ hp: 1, pos: { x: 0 } }]; const DECK = [1, 2];`;

/** The warnings for a screen with this code at module level and in `main`, as file, column and message. */
function warningsOf(top: string, body: string): [string, number, string][] {
  const { root } = tempProject({
    'screens/title.ts': `${MODULE} ${top}\nexport default { main({ random, random: dice, input }) {\n${body}\n} };`,
    'screens/_shared/index.ts': "export * from './rules.ts';",
    'screens/_shared/rules.ts': `export function hurt(who) { who.hp--; }
export const TEMPLATE = { pos: { x: 0 } }, WORD = /\\w+/g;
export const byChance = (roll) => () => roll() - 0.5;`,
  });
  const sources = reachedFrom(root, 'screens/title.ts');
  expect(sources.flatMap(({ syntaxFaults }) => syntaxFaults)).toEqual([]);
  const trace = createTracer(root, sources);
  const faults = sources.flatMap((source) => [
    ...checkIndirectState(root, trace, source),
    ...checkComparators(trace, source),
  ]);
  expect(faults.filter(({ isWarning }) => !isWarning)).toEqual([]);
  return faults.map(({ file, column, message }) => [file, column, message]);
}

// "^" marks where the warning should point.
test.each([
  ['', 'const hero = { ...START }; ^hero.pos.x++;', 'structuredClone(START)'],
  ['', 'const hero = { ...START, hp: 1 }; ^hero.bag.push(2);', '"START"'],
  ['', 'const hero = { at: START.pos }; ^hero.at.x = 1;', '"START"'],
  ['', 'const hero = Object.assign({}, START); ^hero.pos.x++;', '"START"'],
  ['', 'const { hp, ...rest } = START; ^rest.pos.x++;', '"START"'],
  ['', 'let hero = START; ^hero.hp--;', '"START"'],
  ['', 'const hero = input.a ? { hp: 1 } : START; ^hero.hp--;', '"START"'],
  ['', 'const hero = { ...TEMPLATE }; ^hero.pos.x++;', '"TEMPLATE"'],
  ['', 'const foes = [...FOES]; ^foes[0].hp--;', '"FOES"'],
  ['', 'for (const foe of FOES.filter((each) => each.hp)) ^foe.hp--;', '"FOES"'],
  ['', 'FOES.forEach((foe) => ^foe.hp--);', '"FOES"'],
  ['', 'const foes = FOES.map((foe) => ({ ...foe })); ^foes[0].pos.x++;', '"FOES"'],
  ['', 'const foe = random.pick(FOES); ^foe.hp--;', '"FOES"'],
  ['', '^random.shuffle(DECK);', '"DECK"'],
  ['', 'const move = ({ pos }) => ^pos.x++; const step = (who) => move(who); step(START);', '"START"'],
  ['', 'function heal(who = START) { ^who.hp++; } heal();', '"START"'],
  ['const make = () => ({ ...START });', 'const hero = make(); ^hero.pos.x++;', '"START"'],
  ['const SEEN = new Set([1]);', 'const note = (set) => ^set.add(2); note(SEEN);', '"SEEN"'],
  ['const A = /a/g;', "^A.test('a');", '"g" flag'],
  ['const ALL = { a: /a/y };', "^ALL.a.exec('a');", '"y" flag'],
  ["const A = new RegExp('a', 'gi');", "^A.test('a');", '"g" flag'],
  ['const A = /a/y;', "^'a'.match(A);", '"y" flag'],
  ['', "while (^WORD.exec('a b')) break;", '"g" flag'],
  ['function* count() { yield 1; } const ids = count();', '^ids.next();', 'iterator'],
  ['const cards = DECK.values();', '^cards.next();', 'iterator'],
  ['', '[1, 2].sort(^() => random() - 0.5);', 'random.shuffle'],
  ['', 'DECK.toSorted(^() => dice.int(-1, 1));', 'random.shuffle'],
  ['', 'const coin = () => dice() - 0.5; const any = () => coin(); [1].sort(^any);', 'random.shuffle'],
  ['', '[1].sort(^byChance(dice));', 'random.shuffle'],
  ['', '[1].sort(^(a, b) => a > b);', 'return a number'],
  ['function less(a, b) { return a.x < b.x || a.y < b.y; }', '[1].toSorted(^less);', 'return a number'],
])('warns of %s %s', (top, marked, words) => {
  expect(warningsOf(top, marked.replace('^', ''))).toEqual([
    ['screens/title.ts', marked.indexOf('^') + 1, expect.stringContaining(words)],
  ]);
});

test.each(['hurt(START);', 'shared.hurt(FOES[0]);', 'FOES.forEach(hurt);'])(
  'a change in another file names the line that passed the object: %s',
  (body) => {
    expect(warningsOf('', body)).toEqual([
      ['screens/_shared/rules.ts', 29, expect.stringContaining('(used at screens/title.ts:4)')],
    ]);
  },
);

test.each([
  ['', 'const hero = { ...START }; hero.hp--; hurt(hero);'],
  ['', 'const hero = structuredClone(START); hero.pos.x++;'],
  ['', 'const hero = { ...START, pos: { ...START.pos } }; hero.pos.x++;'],
  ['', 'const hero = { ...START }; hero.pos = { x: 1 }; hero.pos.x++;'],
  ['', 'const hero = { seen: [], ...START }; hero.seen.push(1);'],
  ['', 'let hero = START; hero = { ...hero }; hero.hp--;'],
  ['', 'const foes = FOES.map((foe) => ({ ...foe })); foes.forEach(hurt); foes.pop();'],
  ['', 'random.shuffle([...DECK]); DECK.slice().sort((a, b) => a - b).push(1);'],
  ['const copy = (it) => ({ ...it });', 'copy(START); copy({ pos: {} }).pos.x++;'],
  ['const make = () => ({ pos: { x: 0 } });', 'make().pos.x++;'],
  ['hurt(START); FOES.forEach((foe) => foe.hp++);', ''],
  ['const A = /a/;', "A.test('a'); /a/g.test('a'); 'a'.replace(WORD, ''); 'a'.matchAll(WORD);"],
  ['', "let match; while ((match = WORD.exec('a b'))) input.note(match);"],
  ['', '[1].map((n) => [n, random()]).sort((a, b) => a[1] - b[1]);'],
  ['', '[1].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0)); [1].sort((a, b) => (a > b) - (a < b));'],
  ['const loop = (a) => loop(loop(a));', 'const a = b, b = a, { c } = c; loop(a).x++; [1].sort(() => c());'],
])('allows %s %s', (top, body) => {
  expect(warningsOf(top, body)).toEqual([]);
});
