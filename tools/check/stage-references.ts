// The names that a screen's stages and tables use, as its schemas tell them apart from other text.

import * as z from 'zod';
import { stageFile, tableFile } from '../../runtime/project/project.ts';
import { bindSchema } from '../../runtime/stages/bind.ts';
import { type SplitStage, splitHeader } from '../../runtime/stages/header.ts';
import { parseJson } from '../../runtime/stages/json.ts';
import type { Reference } from '../../runtime/stages/reference-target.ts';
import { readExactly } from '../project/files.ts';
import type { ScreenSource } from '../project/load-project.ts';

export interface StageReference {
  file: string;
  reference: Reference;
  name: string;
}

/** Undefined for a file that does not parse, which the check of stages reports. */
export function readStage(root: string, file: string): SplitStage | undefined {
  try {
    return splitHeader(parseJson(file, readExactly(root, file)));
  } catch {
    return undefined;
  }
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
      z.record(z.string(), row),
    ]),
  ];
}

export function stageReferences(root: string, screen: ScreenSource): StageReference[] {
  const found = new Map<string, StageReference>();
  for (const [file, schema] of dataOf(screen)) {
    const listening = bindSchema(schema, (reference) => {
      const has = (name: string): boolean => {
        found.set(JSON.stringify([file, reference, name]), { file, reference, name });
        return true;
      };
      return { noun: reference.to, names: Object.assign(new Set<string>(), { has }) };
    });
    try {
      z.safeParse(listening, readStage(root, file)?.body.value, { jitless: true });
    } catch {
      // A refinement of the author's threw. Loading the stage says so; the names seen until then stand.
    }
  }
  return [...found.values()];
}
