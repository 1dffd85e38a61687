// Turns a screen's zod schemas into the JSON Schemas that VS Code uses for completion and errors.

import * as z from 'zod';
import type { Project } from '../../runtime/project/project.ts';
import { bindSchema } from '../../runtime/stages/bind.ts';
import { schemaOfTable } from '../../runtime/screen/data-file.ts';
import { headerSchema } from '../../runtime/stages/header.ts';
import { namesIn, type Scope } from '../../runtime/stages/known-names.ts';
import { type Reference, referenceOf } from '../../runtime/stages/reference-target.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import { grammarOf } from '../project/yarn-target.ts';

type JsonSchema = z.core.JSONSchema.BaseSchema;

export interface EditorSchema {
  /** Its file's name under `.gameflag/schemas/`. */
  name: string;
  /** The files that it describes. */
  pattern: string;
  schema: JsonSchema;
}

/** A stage can declare more names of these kinds itself, so the known ones are suggested but not required. */
const OPEN_ENDED = new Set(['sprite', 'sound', 'key']);

/** Gives what to add to the JSON Schema of a `ref`. */
type DescribeReference = (reference: Reference) => JsonSchema;

export function jsonSchemaOf(schema: z.core.$ZodType, describe: DescribeReference): JsonSchema {
  return z.toJSONSchema(bindSchema(schema), {
    io: 'input',
    // Not 'draft-07', a spelling that the first releases of zod 4 do not know.
    target: 'draft-7',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }): void {
      const reference = referenceOf(zodSchema);
      if (reference) Object.assign(jsonSchema, describe(reference));
    },
  });
}

/**
 * Allows the header's keys, such as `$flags`, in the top-level object, or in each branch if that is a union.
 */
function allowHeader(header: JsonSchema['properties'], schema: JsonSchema): void {
  if (schema.type === 'object') schema.properties = { ...header, ...schema.properties };
  if (typeof schema.propertyNames === 'object')
    schema.propertyNames = { anyOf: [schema.propertyNames, { enum: Object.keys(header ?? {}) }] };
  for (const branch of [schema.anyOf, schema.oneOf, schema.allOf].flat())
    if (branch) allowHeader(header, branch);
}

/** With `$yarn`, an event's `do` may be a node's title. The screen's schema only ever sees the node's steps. */
function allowNodeAsBody(stage: JsonSchema): void {
  const resolve = (schema: unknown): JsonSchema | undefined => {
    const { $ref, allOf } = Object(schema) as JsonSchema;
    const target = $ref ?? allOf?.[0]?.$ref;
    return target ? resolve(Object(stage.definitions)[target.split('/').at(-1)!]) : (schema as JsonSchema);
  };
  const fields = resolve(resolve(stage.properties?.events)?.additionalProperties)?.properties;
  const title: JsonSchema = { type: 'string', description: 'The title of a node in "$yarn"' };
  if (fields?.do) fields.do = { anyOf: [fields.do as JsonSchema, title] };
}

export function fileSchema(body: z.core.$ZodType, describe: DescribeReference): JsonSchema {
  const schema = jsonSchemaOf(body, describe);
  if (grammarOf(body)) allowNodeAsBody(schema);
  allowHeader(jsonSchemaOf(headerSchema, describe).properties, schema);
  return { ...schema, allowComments: true, allowTrailingCommas: true };
}

/** The rows of each table that a screen reads. */
export function rowsOf(project: Project, { definition }: ScreenSource): Scope['rows'] {
  return Object.fromEntries(
    Object.entries(definition?.tables ?? {}).map(([name, table]) => [
      name,
      project.tables[name] ?? Object.keys('fallback' in table ? table.fallback : {}),
    ]),
  );
}

function listNames(project: Project, screen: ScreenSource): DescribeReference {
  const assets = screen.definition?.assets ?? {};
  const namesFor = namesIn({
    project,
    assets,
    rows: rowsOf(project, screen),
    sheets: new Map(),
    own: undefined,
  });
  return (reference): JsonSchema => {
    const names = [...namesFor(reference)];
    return names.length > 0 ? { [OPEN_ENDED.has(reference.to) ? 'examples' : 'enum']: names } : {};
  };
}

export function editorSchemas(loaded: LoadedProject): EditorSchema[] {
  const schemas = new Map<string, EditorSchema>();
  for (const screen of loaded.screens) {
    const add = (name: string, pattern: string, body: z.core.$ZodType): void => {
      // Where several screens read one table, the first describes it; `check` still asks them all.
      if (!schemas.has(name))
        schemas.set(name, { name, pattern, schema: fileSchema(body, listNames(loaded.project, screen)) });
    };
    const { stage, tables = {} } = screen.definition ?? {};
    if (stage) add(`${screen.name}.json`, `/stages/${screen.name}/*.json`, stage);
    for (const [table, row] of Object.entries(tables))
      add(`_data/${table}.json`, `/stages/_data/${table}.json`, schemaOfTable(row));
  }
  return [...schemas.values()];
}
