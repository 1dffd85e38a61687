// Names the things that a story remembers without a variable, such as a `<<once>>`. Saves find each by its name,
// so a name is made of what an edit is least likely to change, and one that has been released is kept.

import type { Line, Statement, YarnFile } from '../syntax/tree.ts';
import { linesIn } from '../syntax/walk.ts';

export interface Mark {
  file: YarnFile;
  /** What it could be called within its file, best first. */
  names: string[];
}

const MOST_LETTERS = 24;

function opening(text: string): string {
  const words =
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return [...words.join('-')].slice(0, MOST_LETTERS).join('');
}

/** By the id of its first line, or else by the way that it starts. */
export function namesOfBlock(file: YarnFile, title: string, block: Statement[]): string[] {
  const line: Line | undefined = linesIn(block)[0];
  const text = line
    ? line.text.filter((part) => typeof part === 'string').join(' ')
    : file.text.slice(block[0]?.start ?? 0, block[0]?.end ?? 0);
  return [...(line?.id === undefined ? [] : [`#${line.id}`]), `${title}/${opening(text)}`];
}

/** A key can be part of a flag's name, which has no `.` or `=`. */
function keyOf({ file }: YarnFile, name: string): string {
  const stem = file
    .normalize()
    .replace(/^stages\//, '')
    .replace(/\.yarn$/i, '');
  return `${stem.replaceAll(':', '_')}:${name}`.replaceAll(/[.=]/g, '_');
}

const nameIn = (key: string): string => key.slice(key.indexOf(':') + 1);

/** Gives each mark a key of its own, such as `field/inn:Innkeeper/welcome-back`. */
export function assignKeys<Given extends Mark>(
  marks: readonly Given[],
  released: Iterable<string>,
): Map<Given, string> {
  const uses = new Map<string, number>();
  const wishes = marks.map(({ file, names }) =>
    names.map((name): string => {
      const key = keyOf(file, name);
      uses.set(key, (uses.get(key) ?? 0) + 1);
      return uses.get(key) === 1 ? key : `${key}~${uses.get(key)}`;
    }),
  );
  // A released key stays when its line is given an id, and then when its node moves to another file.
  const unclaimed = new Set(released);
  const kept = wishes.map((keys) => keys.find((key) => unclaimed.delete(key)));
  const moved = new Map([...unclaimed].map((key) => [nameIn(key), key]));
  return new Map(
    marks.map((mark, i) => {
      const old =
        kept[i] ?? wishes[i].map((key) => moved.get(nameIn(key))).find((key) => unclaimed.delete(key!));
      return [mark, old ?? wishes[i][0]];
    }),
  );
}
