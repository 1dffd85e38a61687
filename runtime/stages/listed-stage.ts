// What a screen sees of another screen's stage, through `stageLists`.

import type * as z from 'zod/mini';
import type { Assets } from '../assets/asset.ts';
import type { SplitStage } from './header.ts';
import type { JsonFile } from './json.ts';
import { referenceOf } from './reference-target.ts';
import { definitionOf } from './zod-internals.ts';

export interface ListedStage {
  /** Only the fields that the list's schema asks for. */
  body: JsonFile;
  /** The stage's own pictures that those fields name. */
  header: { $assets: Assets };
  /** Added to the front of each picture's name, since two stages may use the same name. */
  prefix: string;
}

function namesSprite(schema: z.core.$ZodType): boolean {
  const { innerType } = definitionOf(schema) as { innerType?: z.core.$ZodType };
  return innerType ? namesSprite(innerType) : referenceOf(schema)?.to === 'sprite';
}

export function listStage(
  { body, header }: SplitStage,
  schema: z.core.$ZodType,
  prefix: string,
): ListedStage {
  const wanted = (schema as z.ZodMiniObject).shape ?? {};
  const own = header.$assets ?? {};
  const pictures: [string, Assets[string]][] = [];
  const fields = Object.entries(body.value ?? {})
    .filter(([key]) => Object.hasOwn(wanted, key))
    .map(([key, value]) => {
      const [sheet] = typeof value === 'string' && namesSprite(wanted[key]) ? value.split(':') : [];
      if (sheet === undefined || !Object.hasOwn(own, sheet)) return [key, value];
      pictures.push([prefix + sheet, own[sheet]]);
      return [key, prefix + value];
    });
  return {
    body: { ...body, value: Object.fromEntries(fields) },
    header: { $assets: Object.fromEntries(pictures) },
    prefix,
  };
}
