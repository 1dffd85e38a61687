// Every stage of a screen reads the same tables. A game checks them again on each visit, since a screen may change
// what it is handed. `check` runs no `main`, so once is enough.

import type { $ZodType } from 'zod/v4/core';
import { loadData, type Shortcuts } from '../../runtime/loading/load-data.ts';
import { parseBound, type Resolver } from '../../runtime/stages/bind.ts';
import { FULL_WORDING } from '../../runtime/stages/full-wording.ts';
import type { SplitStage } from '../../runtime/stages/header.ts';
import { memo } from '../../runtime/caching/memo.ts';
import type { Reference } from '../../runtime/stages/reference-target.ts';
import type { Validated } from '../../runtime/stages/validate.ts';
import { withConvertedYarn } from '../../runtime/stages/yarn-events.ts';
import { definitionOf, isSchema } from '../../runtime/stages/zod-internals.ts';
import { isConverterSource } from '../convert/project-files.ts';

interface CheckedTable {
  result: Validated<unknown>;
  /** The pictures and sounds that it named, and whether each was there. A stage can add its own. */
  assets: [reference: Reference, name: string, wasFound: boolean][];
}

/** Those of an object, also where it is piped into a transform. */
function fieldsOf(schema: $ZodType): Record<string, $ZodType> {
  const { shape = {}, in: input } = isSchema(schema) ? definitionOf(schema) : {};
  return input ? fieldsOf(input as $ZodType) : shape;
}

/** For the stages of one screen. */
export function createShortcuts(): Shortcuts {
  const parsed = new WeakMap<Uint8Array, SplitStage>();
  const tables = new Map<string, CheckedTable>();
  return {
    loadData,
    withConvertedYarn,
    wording: FULL_WORDING,
    parse: (bytes, parse) => memo(parsed, bytes, parse),
    loadLinks({ value }, schema, inspector): Promise<unknown> {
      const fields = fieldsOf(schema);
      for (const [key, field] of Object.entries(value ?? {}))
        if (typeof field === 'string' && isConverterSource(field) && Object.hasOwn(fields, key))
          parseBound(fields[key], field, { inspector });
      return Promise.all(inspector.links.pending.splice(0));
    },
    async checkTable(file, resolve, check): Promise<Validated<unknown>> {
      const last = tables.get(file);
      if (
        last?.assets.every(([reference, name, wasFound]) => resolve(reference).names.has(name) === wasFound)
      )
        return last.result;
      const assets: CheckedTable['assets'] = [];
      const noting: Resolver = (reference) => {
        const known = resolve(reference);
        if (reference.to !== 'sprite' && reference.to !== 'sound') return known;
        const has = (name: string): boolean => {
          assets.push([reference, name, known.names.has(name)]);
          return known.names.has(name);
        };
        return { ...known, names: Object.assign(new Set(known.names), { has }) };
      };
      const result = await check(noting);
      tables.set(file, { result, assets });
      return result;
    },
  };
}
