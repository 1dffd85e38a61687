// A condition is data. Nothing in a stage is ever evaluated as code.

import * as z from 'zod';
import type { Scalar } from '../../flags/declare.ts';
import { inspection, type Inspector, type Report } from '../../stages/inspection.ts';
import { ref } from '../../stages/references.ts';
import { noSuch } from '../../faults/suggest.ts';

export type Condition =
  | string
  | { flag: string; is?: Scalar; atLeast?: number; below?: number }
  | { not: Condition }
  | { all: Condition[] }
  | { any: Condition[] };

export const scalar: z.ZodType<Scalar> = z.union([z.number(), z.boolean(), z.string()]);

/** For each type of flag: the `typeof` of its values, and what to call one. */
const TYPES = {
  int: ['number', 'a number'],
  bool: ['boolean', 'true or false'],
  choice: ['string', 'a name'],
  text: ['string', 'text'],
};

/** Reports each of these fields whose value the flag could never hold. */
export function inspectValues(
  path: string,
  fields: Record<string, Scalar | undefined>,
  report: Report,
  { project }: Inspector,
): void {
  const flag = project.flags[path.split('.')[0]];
  for (const [field, value] of Object.entries(fields)) {
    if (!flag || value === undefined) continue;
    const [type, words] = TYPES[flag.type];
    if (typeof value !== type) report([field], `flag "${path}" holds ${words}, not ${JSON.stringify(value)}`);
    else if (flag.options?.includes(value as string) === false)
      report([field], `flag "${path}" has ${noSuch('option', value as string, flag.options)}`);
  }
}

export const condition: z.ZodType<Condition> = z.lazy(() =>
  z.union([
    ref.flag().describe('Holds if this flag is true, or is not 0'),
    z
      .object({
        flag: ref.flag(),
        is: scalar.optional(),
        atLeast: z.number().optional(),
        below: z.number().optional(),
      })
      .check(
        inspection(({ flag, ...fields }, report, inspector) =>
          inspectValues(flag, fields, report, inspector),
        ),
      ),
    z.object({ not: condition }),
    z.object({ all: z.array(condition) }),
    z.object({ any: z.array(condition) }),
  ]),
);

export function holds(test: Condition | undefined, readFlag: (name: string) => Scalar): boolean {
  if (test === undefined) return true;
  if (typeof test === 'string') return Boolean(readFlag(test));
  if ('not' in test) return !holds(test.not, readFlag);
  if ('all' in test) return test.all.every((each) => holds(each, readFlag));
  if ('any' in test) return test.any.some((each) => holds(each, readFlag));
  const { is, atLeast, below } = test;
  const value = readFlag(test.flag);
  if (is === undefined && atLeast === undefined && below === undefined) return Boolean(value);
  return (
    (is === undefined || value === is) &&
    !(atLeast !== undefined && Number(value) < atLeast) &&
    !(below !== undefined && Number(value) >= below)
  );
}
