// What Yarn needs to know about the screen and the stage that play it.

import type { $ZodType } from 'zod/v4/core';
import type { ScriptLanguage } from '../../runtime/kits/scripts/define-scripts.ts';
import type { Signatures } from '../../runtime/kits/scripts/expressions/expression.ts';
import type { CommandSchemas } from '../../runtime/kits/scripts/step-schemas.ts';
import { definitionOf, isSchema } from '../../runtime/stages/zod-internals.ts';

export type Grammar = ScriptLanguage<CommandSchemas, object, Signatures>;

/** The fields of a schema's definition that lead to the same value, and not into a part of it. */
const WRAPPER_FIELDS = ['innerType', 'in', 'left', 'right', 'options'];

/** What `defineScripts` made, if a stage's schema has its `events`. */
export function grammarOf(schema: $ZodType | undefined): Grammar | undefined {
  if (!schema) return undefined;
  const definition = definitionOf(schema);
  const own = definition.checks?.map((check) => (check as { language?: Grammar }).language).find(Boolean);
  const inner = [definition.shape?.events, ...WRAPPER_FIELDS.flatMap((field) => definition[field])];
  return own ?? inner.filter(isSchema).map(grammarOf).find(Boolean);
}

/** The key of `people` for each way to write a speaker: the key or a name, as it is and in lower case. */
export function speakersOf(people: Record<string, unknown>): Map<string, string> {
  const keys = Object.keys(people);
  const names = keys.flatMap((key) => {
    const name = (people[key] as { name?: unknown } | null)?.name;
    const versions = typeof name === 'string' ? [name] : Object.values(name ?? {});
    return versions.map((version) => [String(version), key]);
  });
  const written = [...keys.map((key) => [key, key]), ...names];
  const speakers = new Map<string, string>();
  for (const [name, key] of [...written, ...written.map(([each, owner]) => [each.toLowerCase(), owner])])
    if (!speakers.has(name.normalize())) speakers.set(name.normalize(), key);
  return speakers;
}
