// Checks what `game.ts` exports, and fills in its defaults.

import * as z from 'zod';
import type { GameSettings } from '../../runtime/project/project.ts';
import type { Migrations } from '../../runtime/screen/migrations.ts';
import { explain, wordIssue } from '../../runtime/stages/explain.ts';
import { type Fault, throwFaults } from '../../runtime/faults/fault.ts';
import { textSchema } from '../../runtime/stages/text-schema.ts';
import { faultInSource } from './files.ts';

const side = z.int().min(16).max(8192);

const migrations = z
  .record(
    z.string().regex(/^[1-9]\d{0,3}$/, 'migrations are numbered from 1'),
    z.custom<Migrations[number]>((value) => typeof value === 'function', 'a migration is a function'),
  )
  .default({});

const gameSchema = z.strictObject({
  id: z.string().min(1),
  title: z.string(),
  width: side.default(640),
  height: side.default(360),
  upright: z
    .strictObject({ width: side, height: side })
    .refine(({ width, height }) => height > width, 'an upright size is taller than it is wide')
    .optional(),
  background: z.union([z.int().min(0).max(0xffffff), z.string().regex(/^#([\da-f]{3}){1,2}$/i)]).default(0),
  firstScreen: z.string().default('title'),
  languages: z
    .array(z.string().regex(/^[a-z]{2,3}(-\w+)*$/, 'expected a language code such as "en" or "pt-BR"'))
    .default([]),
  actions: z.record(z.string(), z.array(z.string())).default({}),
  actionNames: z.record(z.string(), textSchema()).default({}),
  redirects: z.record(z.string(), z.string()).default({}),
  renames: z.record(z.string(), z.string().nullable()).default({}),
  migrations,
  keepMigrations: migrations,
  freeCells: z.int().min(0).max(472).default(32),
  offline: z.boolean().default(false),
  shipAsIs: z.array(z.string()).optional(),
  smooth: z.boolean().optional(),
  rollback: z.boolean().optional(),
});

export function readGameSettings(root: string, exported: unknown): GameSettings {
  const fault = (needle: string, message: string): Fault => faultInSource(root, ['game.ts'], needle, message);
  if (exported === undefined)
    throwFaults([fault('export', 'game.ts needs "export default defineGame({ id, title })"')]);
  const result = gameSchema.safeParse(exported, { error: wordIssue, reportInput: true });
  throwFaults(
    explain(result.error?.issues ?? []).map(({ path, message }) => fault(String(path.at(-1)), message())),
  );
  return result.data!;
}
