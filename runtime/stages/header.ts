// Any stage may have four keys that its screen's schema never sees: `$schema`, `$assets`, `$flags` and `$yarn`.

import * as z from 'zod/mini';
import type { Fault } from '../faults/fault.ts';
import { FLAG_TYPES } from '../flags/declare.ts';
import type { JsonFile } from './json.ts';
import { validate } from './validate.ts';

/** For VS Code and the editor. `z.describe` would do the same, but needs zod 4.1.13. */
function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  z.globalRegistry.add(schema, { description });
  return schema;
}

const positive = z.int().check(z.positive());
const scalar = z.union([z.number(), z.boolean(), z.string()]);
const names = z.union([
  z.array(z.string()),
  z.object({ stagesOf: z.string() }),
  z.object({ rowsOf: z.string() }),
]);

const asset = z.union([
  described(z.string(), 'A picture, an Aseprite JSON export or a sound, relative to this file'),
  z.object({
    file: z.string(),
    grid: described(z.optional(z.tuple([positive, positive])), 'The width and height of one picture'),
    ticks: described(z.optional(positive), 'Updates that each picture shows for'),
  }),
]);

const flag = z.object({
  type: z.enum(FLAG_TYPES),
  default: z.optional(scalar),
  min: z.optional(z.number()),
  max: z.optional(z.number()),
  options: described(z.optional(names), 'The names that a choice can be'),
  length: described(z.optional(positive), 'The most characters in a text'),
  count: described(z.optional(positive), 'Makes it a list of this many'),
  keys: described(z.optional(names), 'Makes it a table with these keys'),
  defaults: z.optional(z.union([z.array(scalar), z.record(z.string(), scalar)])),
  keep: described(z.optional(z.boolean()), 'It belongs to the player, not to a save slot'),
});

export const headerSchema = z.object({
  $schema: z.optional(z.string()),
  $assets: described(z.optional(z.record(z.string(), asset)), "Sprites and sounds beyond the screen's own"),
  $flags: described(z.optional(z.record(z.string(), flag)), "Flags beyond the screen's own"),
  $yarn: described(
    z.optional(z.union([z.string(), z.array(z.string())])),
    'The .yarn files, or folders of them, whose nodes are events of this stage',
  ),
});

export interface SplitStage {
  header: z.output<typeof headerSchema>;
  /** The file without its header. */
  body: JsonFile;
  faults: Fault[];
}

export function splitHeader(json: JsonFile): SplitStage {
  const { value } = json;
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return { header: {}, body: json, faults: [] };
  const { $schema, $assets, $flags, $yarn, ...rest } = value as Record<string, unknown>;
  const { data, faults } = validate(
    { ...json, faults: [], value: { $schema, $assets, $flags, $yarn } },
    headerSchema,
  );
  return { header: data ?? {}, body: { ...json, value: rest }, faults };
}
