// A screen's schemas as the editor reads them. Where VS Code's list the names that a `ref` can have, these say
// what it refers to, so they change only with the screen's code.

import type { $ZodType } from 'zod/v4/core';
import { schemaOfTable } from '../../../runtime/screen/data-file.ts';
import { memo } from '../../../runtime/caching/memo.ts';
import { keyOfReference, type Reference } from '../../../runtime/stages/reference-target.ts';
import type { LoadedProject, ScreenSource } from '../../project/load-project.ts';
import { fileSchema, jsonSchemaOf } from '../../vscode/json-schemas.ts';
import { placeOfFile } from '../shared/protocol.ts';
import type { Schema } from '../shared/schema.ts';

interface Converted {
  schema: Schema;
  references: Reference[];
}

const files = new WeakMap<$ZodType, Converted>();
const commands = new WeakMap<$ZodType, Schema>();

function convertFile(body: $ZodType): Converted {
  const references = new Map<string, Reference>();
  const schema = fileSchema(body, (ref) => {
    references.set(keyOfReference(ref), ref);
    return { ref };
  });
  return { schema, references: [...references.values()] };
}

/** Of a stage or a table. Where several screens read one table, the first describes it. */
export function schemaOfFile(
  { screens }: LoadedProject,
  file: string,
): (Converted & { screen: ScreenSource }) | undefined {
  const place = placeOfFile(file);
  for (const screen of place ? screens : []) {
    const { stage, tables = {} } = screen.definition ?? {};
    const isOwnTable = place!.screen === '_data' && Object.hasOwn(tables, place!.stage);
    const body = isOwnTable ? schemaOfTable(tables[place!.stage]) : screen.name === place!.screen && stage;
    if (body) return { screen, ...memo(files, body, () => convertFile(body)) };
  }
  return undefined;
}

export function schemaOfCommand(step: $ZodType): Schema {
  return memo(commands, step, () => jsonSchemaOf(step, (ref) => ({ ref })));
}
