// Finds the names of screens, stages, sprites and so on in a screen's stages and tables. The screen's
// schemas say which strings are such names.

import * as z from 'zod';
import { stageFile, tableFile } from '../../runtime/project/project.ts';
import { bindSchema } from '../../runtime/stages/bind.ts';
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

export function stageReferences(loaded: LoadedProject, screen: ScreenSource): StageReference[] {
  const found = new Map<string, StageReference>();
  for (const [file, schema] of dataOf(screen)) {
    // This schema accepts every name, and records each one that it is asked about.
    const recording = bindSchema(schema, (reference) => {
      const has = (name: string): boolean => {
        found.set(JSON.stringify([file, reference, name]), { file, reference, name });
        return true;
      };
      return { noun: reference.to, names: Object.assign(new Set<string>(), { has }) };
    });
    try {
      z.safeParse(recording, readLoadedStage(loaded, file)?.body.value, { jitless: true });
    } catch {
      // One of the author's refinements threw, which `checkStages` reports. The names found so far are kept.
    }
  }
  return [...found.values()];
}
