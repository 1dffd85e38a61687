// Finds the names of screens, stages, sprites and so on in a screen's stages and tables. The screen's
// schemas say which strings are such names.

import type * as z from 'zod';
import { stageFile, tableFile } from '../../runtime/project/project.ts';
import { memo } from '../../runtime/caching/memo.ts';
import { parseBound, type Resolver } from '../../runtime/stages/bind.ts';
import type { JsonFile } from '../../runtime/stages/json.ts';
import { schemaOfTable } from '../../runtime/screen/data-file.ts';
import type { Reference } from '../../runtime/stages/reference-target.ts';
import { type LoadedProject, readLoadedStage, type ScreenSource } from '../project/load-project.ts';

export interface StageReference {
  file: string;
  reference: Reference;
  name: string;
}

/** Each JSON file that a screen reads in full, with its schema. */
export function dataOf({
  name,
  stages,
  definition,
}: ScreenSource): [file: string, schema: z.core.$ZodType][] {
  const { stage, tables = {} } = definition ?? {};
  return [
    ...(stage ? stages.map((each): [string, z.core.$ZodType] => [stageFile(name, each), stage]) : []),
    ...Object.entries(tables).map(([table, row]): [string, z.core.$ZodType] => [
      tableFile(table),
      schemaOfTable(row),
    ]),
  ];
}

/** By the parsed file, which stays the same object for as long as the file is unchanged. */
const known = new WeakMap<JsonFile, WeakMap<z.core.$ZodType, StageReference[]>>();

function referencesIn({ file, value }: JsonFile, schema: z.core.$ZodType): StageReference[] {
  const found = new Map<string, StageReference>();
  // Accepts every name, and records each one that it is asked about.
  const resolve: Resolver = (reference) => {
    const has = (name: string): boolean => {
      found.set(JSON.stringify([reference, name]), { file, reference, name });
      return true;
    };
    return { noun: reference.to, names: Object.assign(new Set<string>(), { has }) };
  };
  try {
    parseBound(schema, value, { resolve });
  } catch {
    // One of the author's refinements threw, which `checkStages` reports. The names found so far are kept.
  }
  return [...found.values()];
}

export function stageReferences(loaded: LoadedProject, screen: ScreenSource): StageReference[] {
  return dataOf(screen).flatMap(([file, schema]) => {
    const json = readLoadedStage(loaded, file)?.body;
    if (!json) return [];
    return memo(
      memo(known, json, () => new WeakMap()),
      schema,
      () => referencesIn(json, schema),
    );
  });
}
