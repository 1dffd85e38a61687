// Gives lines their `#line:` ids.

import { createHash } from 'node:crypto';
import type { YarnFile } from './syntax/tree.ts';
import { linesIn } from './syntax/walk.ts';

const ID_LENGTH = 7;

/** Found without parsing, so that the ids in a file with a fault, or in a line that is commented out, stay taken. */
export function idsIn(text: string): string[] {
  return Array.from(text.matchAll(/\b(?:line|shadow):([\da-f]+)/g), ([, id]) => id);
}

/**
 * The file's text with an id after each line that has none, and how many that was. New ids are added to `taken`.
 * They are hashes, not counts, so that two writers who tag their own copies are unlikely to pick the same one.
 */
export function tagLines(
  { file, text, nodes }: YarnFile,
  taken: Set<string>,
): { text: string; count: number } {
  const pieces: string[] = [];
  let copied = 0;
  for (const { title, body } of nodes) {
    for (const line of linesIn(body)) {
      if (line.id ?? line.shadowOf) continue;
      let id = [file, title.name, pieces.length, text.slice(line.start, line.end)].join('\n');
      do id = createHash('sha256').update(id).digest('hex').slice(0, ID_LENGTH);
      while (taken.has(id));
      taken.add(id);
      pieces.push(`${text.slice(copied, line.end)} #line:${id}`);
      copied = line.end;
    }
  }
  return { text: pieces.join('') + text.slice(copied), count: pieces.length };
}
