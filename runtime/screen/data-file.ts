// A file in `stages/_data/` that need not be there, and need not be rows: settings, or an optional table.

import * as z from 'zod/mini';
import type { $ZodType } from 'zod/v4/core';
import { memo } from '../caching/memo.ts';

export interface DataFile<Schema extends $ZodType = $ZodType> {
  wholeFile: Schema;
  fallback: object;
}

/** For a screen's `tables`. The schema describes the whole file. A game without the file gets `fallback`. */
export function dataFile<Schema extends $ZodType>(schema: Schema, fallback: object = {}): DataFile<Schema> {
  return { wholeFile: schema, fallback };
}

/** One for each row's schema, so that it is bound only once. */
const records = new WeakMap<$ZodType, $ZodType>();

/** The schema of the file behind one of a screen's `tables`. */
export function schemaOfTable(table: $ZodType | DataFile): $ZodType {
  return 'wholeFile' in table ? table.wholeFile : memo(records, table, () => z.record(z.string(), table));
}
