import { expect, test } from 'vitest';
import * as z from 'zod';
import * as mini from 'zod/mini';
import { memoryGame } from '../../tests/memory-game.ts';
import { defineScreen } from '../screen/define-screen.ts';
import type { FaultError } from '../faults/fault.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { ref } from './references.ts';

async function read(stage: z.core.$ZodType, content: string | Uint8Array): Promise<unknown> {
  const anchor = defineScreen({ stage, main() {} });
  const game = await memoryGame({
    screens: { anchor },
    files: { 'stages/anchor/reef.json': content },
  }).start();
  return game.driver.visit!.data!.stage;
}

const faultsIn = (stage: z.core.$ZodType, content: string | Uint8Array): Promise<unknown> =>
  read(stage, content).catch(({ faults }: FaultError) =>
    faults.map((each) => `${each.line}:${each.column} ${each.message}`),
  );

test('a file may have a BOM, CRLF, comments and trailing commas', async () => {
  expect(await read(z.any(), '\ufeff{ // 海\r\n"a": [1,], /* b */\r\n}')).toEqual({ a: [1] });
});

test('a wrong name is underlined, with what was meant', async () => {
  const stage = z.object({ kinds: z.record(z.string(), z.int()), spawn: ref.key('kinds') });
  await expect(read(stage, '{ "kinds": { "crab": 1 },\r\n  "spawn": "crb" }')).rejects.toHaveProperty(
    'message',
    [
      'stages/anchor/reef.json:2:12: no kind "crb"; did you mean "crab"?',
      '    2 |   "spawn": "crb" }',
      '      |            ^^^^^',
    ].join('\n'),
  );
});

test.each<[string, string | Uint8Array]>([
  ['1:1 the file is empty', ''],
  ['1:1 the file is not UTF-8 text; save it as UTF-8', Buffer.from('\ufeff{}', 'utf16le')],
  ['1:1 the file is not UTF-8 text; save it as UTF-8', Buffer.from('{\n}', 'utf16le')],
  ['1:1 the file is larger than the limit of 8 MB', new Uint8Array(MAX_FILE_BYTES + 1)],
  ['1:65 nested deeper than the limit of 64 levels', '['.repeat(100_000)],
  ['1:8 duplicate key "a"', '{"a":1,"a":2}'],
  ['1:2 the key "__proto__" is reserved', '{"__proto__":{"a":1}}'],
  ['1:7 a "}" is missing: is the file cut off?', '{"a":1'],
  ['1:8 expected a comma before this', '{"a":1 "b":2}'],
  ['1:8 expected "]" before this', '{"a":[1}'],
  ['1:6 write a number plainly, as in 7, -7 or 0.5', '{"a":.5}'],
  ['1:7 write a number plainly, as in 7, -7 or 0.5', '{"a":0xff}'],
  ['1:6 write true in lower case', '{"a":True}'],
])('%s', async (fault, content) => {
  expect(await faultsIn(z.any(), content)).toEqual([fault]);
});

const crab = z.object({ speed: z.number() });
const named = z.object({ name: z.string() });
const tree: z.ZodType = z.lazy(() =>
  z.object({ speed: z.number().optional(), kids: z.array(tree).optional() }),
);
const tagged = z.discriminatedUnion('type', [
  crab.extend({ type: z.literal('walk') }),
  z.object({ type: z.literal('fly') }),
]);

test.each<[string, z.core.$ZodType, string]>([
  ['a plain object', z.object({ a: z.array(crab) }), '{"a":[{"sped":1}]}'],
  ['a recursive schema', tree, '{"kids":[{"kids":[{"sped":1}]}]}'],
  ['a union', z.union([z.union([z.int(), z.boolean()]), named, crab]), '{"sped":1}'],
  ['a discriminated union', tagged, '{"type":"walk","sped":1}'],
  ['an intersection', named.and(crab), '{"name":"a","sped":1}'],
  ['both sides of one', z.object({ a: named }).and(z.object({ a: crab })), '{"a":{"name":"a","sped":1}}'],
  ['a record', z.record(z.string(), crab), '{"a":{"sped":1}}'],
  ['a record of fixed keys', z.record(z.enum(['speed']), z.int()), '{"sped":1}'],
  ['a default', z.object({ a: crab.default({ speed: 1 }) }), '{"a":{"sped":1}}'],
  ['a transform', crab.transform(({ speed }) => speed), '{"sped":1}'],
  ['zod/mini', mini.object({ a: mini.optional(mini.object({ speed: mini.number() })) }), '{"a":{"sped":1}}'],
])('a mistyped key is one fault inside %s', async (_, schema, text) => {
  expect(await faultsIn(schema, text)).toEqual([
    `1:${text.indexOf('"sped"') + 1} unknown key "sped"; did you mean "speed"?`,
  ]);
  await expect(read(schema, text.replace('sped', 'speed'))).resolves.toBeDefined();
});

test.each<[string, z.core.$ZodType, string]>([
  ['1:1 missing key "speed"', crab, '{}'],
  ['1:10 expected a number, found "3"', crab, '{"speed":"3"}'],
  ['1:8 unknown key "z"; expected one of "x"', z.object({ x: z.int() }), '{"x":1,"z":1}'],
  ['1:9 no type "wlak"; did you mean "walk"?', tagged, '{"type":"wlak"}'],
  ['1:1 no option "rihgt"; did you mean "right"?', z.literal('left').or(z.literal('right')), '"rihgt"'],
  ['1:1 expected a number or "auto", found true', z.number().or(z.literal('auto')), 'true'],
  ['1:1 expected at least 1 entry, found 0', z.array(crab).min(1), '[]'],
  ['1:1 expected exactly 2 entries, found 1', z.array(z.int()).length(2), '[1]'],
  ['1:1 expected a list, found "a"', z.array(crab).min(2), '"a"'],
  ['1:1 too slow', crab.refine(({ speed }) => speed > 2, 'too slow'), '{"speed":1}'],
  ['1:1 no screen "ancor"; did you mean "anchor"?', ref.screen(), '"ancor"'],
  ['1:1 no stage "ref"; did you mean "reef"?', ref.stage('anchor').describe('Next').optional(), '"ref"'],
])('%s', async (fault, schema, text) => {
  expect(await faultsIn(schema, text)).toEqual([fault]);
});

test.each<[z.core.$ZodType, string]>([
  [z.string().regex(/^#/), 'expected text that matches /^#/, found "red"'],
  [z.string().endsWith('.png'), 'expected text that ends with ".png", found "red"'],
  [mini.email(), 'expected a valid email, found "red"'],
  [z.string().transform(BigInt), 'the schema threw an error on this value: Cannot convert red to a BigInt'],
  [
    z.string().refine((text) => BigInt(text) > 0),
    'the schema threw an error on this value: Cannot convert red to a BigInt',
  ],
  ...[
    z.string().superRefine((text) => void BigInt(text)),
    z.custom((text) => BigInt(text as string)),
    z.preprocess((text) => BigInt(text as string), z.any()),
  ].map((schema): [z.core.$ZodType, string] => [
    schema,
    'the schema threw an error on this value: Cannot convert red to a BigInt',
  ]),
  [z.custom((text) => text === 'blue', 'not blue'), 'not blue'],
  [z.lazy(() => z.string()).refine((text) => text === 'blue', 'not blue'), 'not blue'],
  [
    z.string().refine(async () => true),
    'the schema threw an error on this value: Encountered Promise during synchronous parse. Use .parseAsync() instead.',
  ],
])('a rule on a value is reported at that value, beside other faults: %#', async (a, message) => {
  expect(await faultsIn(z.object({ a, b: z.int().multipleOf(8) }), '{ "a": "red", "b": 3 }')).toEqual([
    `1:8 ${message}`,
    '1:20 expected a multiple of 8, found 3',
  ]);
});

test('a lazy schema is strict even if the author has already parsed with it', async () => {
  const used = z.lazy(() => crab);
  used.parse({ speed: 1 });
  expect(await faultsIn(used, '{"sped":1}')).toEqual(['1:2 unknown key "sped"; did you mean "speed"?']);
});

test('what is not a schema is named', async () => {
  await expect(read({ x: z.number() } as never, '{}')).rejects.toThrow('this needs a schema made with zod 4');
  await expect(read(z.object({ x: z.number as never }), '{}')).rejects.toThrow('the key "x" needs a schema');
});
