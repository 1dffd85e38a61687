// What a screen that came without its stages asks of an author, read from its own schemas.

import * as z from 'zod';
import { stageFile, tableFile } from '../../runtime/project/project.ts';
import { bindSchema } from '../../runtime/stages/bind.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';

function neededFields(schema: z.core.$ZodType): string[] {
  const { required = [], properties = {} } = z.toJSONSchema(bindSchema(schema), {
    io: 'input',
    unrepresentable: 'any',
  });
  return required.map((key) => {
    const { description } = properties[key] as { description?: string };
    return `    "${key}"${description ? `: ${description}` : ''}`;
  });
}

export function whatToWrite({ project }: LoadedProject, screens: ScreenSource[]): string[] {
  const wanted = new Map<string, string[]>();
  for (const { name, stages, definition } of screens) {
    if (definition?.stage && stages.length === 0)
      wanted.set(`${stageFile(name, 'NAME')}, with`, neededFields(definition.stage));
    for (const [table, row] of Object.entries(definition?.tables ?? {}))
      if (!('fallback' in row) && project.tables[table]?.length === 0)
        wanted.set(`rows in ${tableFile(table)}, each with`, neededFields(row));
  }
  const lines = [...wanted].flatMap(([what, fields]) => [
    `  ${what}${fields.length > 0 ? ':' : ' nothing in it but {}'}`,
    ...fields,
  ]);
  return lines.length > 0 ? [['Write next:', ...lines].join('\n')] : [];
}
