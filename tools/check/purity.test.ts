import { expect, test } from 'vitest';
import { tempProject } from '../../tests/temp-project.ts';
import { checkImports } from '../source/imports.ts';
import { readSource } from '../source/source.ts';
import { checkForbiddenGlobals } from './forbidden-globals.ts';
import { checkModuleState } from './module-state.ts';

/** Each fault in a file of the screen `hall`, as its column and message. */
function faultsIn(code: string, file = 'screens/hall/rules.ts'): [number, string][] {
  const { root } = tempProject({
    [file]: code,
    'screens/_shared/bag.ts': 'export const bag = [1]; export const seen = new Set([1]);',
    'lib/tools.ts': '',
  });
  const source = readSource(root, file);
  return [
    ...source.syntaxFaults,
    ...checkModuleState(root, source),
    ...checkForbiddenGlobals(source),
    ...checkImports(root, source),
  ].map(({ column, message }) => [column, message]);
}

// "^" marks where the fault should point.
test.each([
  ['^let count = 0;', 'inside main'],
  ['export ^var count;', '"var"'],
  ['const seen = ^new Map<string, number>();', 'new Map'],
  ['const world = { cells: ^new Int32Array(4) };', 'new Int32Array'],
  ['const state = { n: 0 }; const f = () => ^state.n++;', '"state"'],
  ['const log = [] as number[]; const f = () => ^log.push(1);', '"log"'],
  ['const all = [{ hp: 1 }]; function f() { for (const foe of all) ^foe.hp -= 1; }', '"all"'],
  ['const a = { b: {} }; function f() { const { b } = a; ^Object.assign(b, {}); }', '"a"'],
  ["import { bag } from '../_shared/bag.ts'; const f = () => ^bag.pop();", '"bag"'],
  ["import { seen } from '../_shared/bag.ts'; const f = () => ^seen.add(2);", '"seen"'],
  ['const counter = { n: 0, next() { return ^this.n++; } };', 'module-level object'],
  ['const next = ^(() => { let n = 0; return () => n++; })();', 'module-level call'],
  ["import { createCamera } from 'gameflag'; const camera = ^createCamera();", 'createCamera'],
  ['class Foe { ^static count = 0; }', 'static field'],
  ['function tick() {} ^tick.count = 0;', 'function "tick"'],
  ['const f = () => (^globalThis as any).score;', 'in a flag'],
  ["import title from ^'../title.ts';", 'the screen "title"'],
  ["export * from ^'../title';", 'the screen "title"'],
  ["const f = () => import(^'/screens/title.ts');", 'the screen "title"'],
  ['const f = (name) => import(^`../${name}.ts`);', 'computed import'],
  ["import ^'../../lib/tools.ts';", 'outside screens/'],
  ["import { mount } from ^'gameflag/browser';", 'openMenu'],
  ["import { openSaves } from ^'gameflag/saves';", 'checkpoint'],
  ["const f = () => ['日本語😀', ^Date.now()];", 'frame()'],
  ['const f = () => ^setTimeout(f);', 'sequence()'],
  ['const f = () => ^Math.random();', 'random() from main'],
  ['const f = () => ^crypto.randomUUID();', 'random() from main'],
  ["const f = () => ^Math['sin'](1);", 'degrees'],
  ['const { floor, ^hypot: size } = Math;', 'lengthOf'],
  ['const f = (name) => ^Math[name](1);', 'in full'],
  ['const M = ^Math;', 'in full'],
  ['const f = (x) => ^x ** 1.5;', 'multiply'],
  ['const f = (x) => x.^toLocaleString();', 'String()'],
  ['function f(document) {} const g = () => ({ ^document });', 'draw with g'],
  ["const f = () => ^fetch('a');", 'a table'],
  ['const f = () => ^localStorage.best;', 'keep: true'],
  ['export default { ^async main() {} };', 'async main'],
  ['const f = () => ({ ^update: async () => {} });', 'async update'],
])('refuses %s', (marked, advice) => {
  expect(faultsIn(marked.replace('^', ''))).toEqual([
    [marked.indexOf('^') + 1, expect.stringContaining(advice)],
  ]);
});

test('shared code is no way round to another screen', () => {
  expect(faultsIn("export * from '../title.ts';", 'screens/_shared/door.ts')).toEqual([
    [15, expect.stringContaining('the screen "title"')],
  ]);
});

test.each([
  'const SPEEDS = { crab: [1, 2] } as const; const f = () => [...SPEEDS.crab].sort();',
  "const SOLID = new Set(['wall']); const f = (x) => SOLID.has(x);",
  'const SQUARES = []; for (let i = 0; i < 9; i++) SQUARES.push(i * i);',
  "import * as z from 'zod'; export const stage = z.object({ window: z.int() });",
  'const START = { x: 0 }; function f() { const hero = { ...START }; hero.x++; }',
  'const state = {}; function f(state) { state.n = 1; }',
  'const vector = { add: (a, b) => a + b }; const f = () => vector.add(1, 2);',
  'function f({ window }, ...document) { try {} catch (screen) { return [window, document, screen]; } }',
  'function f(a) { return [a.window, location()]; function location() {} }',
  'type When = Date; interface A { document: Document } const f = (a: typeof window) => a;',
  'class Foe { static readonly SPEED = 2; seen = new Set(); hit() { this.seen.clear(); } }',
  'const f = (x) => [x ** 2, 2 ** 16, Math.pow(x, 2), Math.sqrt(x), Math.PI];',
  "import { bag } from '../_shared/bag.ts'; import './rules.ts';",
])('allows %s', (code) => {
  expect(faultsIn(code)).toEqual([]);
});
