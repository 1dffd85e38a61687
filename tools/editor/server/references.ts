// Finds and rewrites the uses of a name, in stages and tables, and through their source maps in Yarn. The schemas
// say which strings are names.

import type { Place } from '../../../runtime/project/places.ts';
import type { Path } from '../../../runtime/stages/json.ts';
import type { Reference } from '../../../runtime/stages/reference-target.ts';
import { dataOf } from '../../check/stage-references.ts';
import { escapeRegExp } from '../../project/files.ts';
import { type LoadedProject, readLoadedStage } from '../../project/load-project.ts';
import { allValues, isObject, resolved, valueAt } from '../shared/schema.ts';
import { keepingBom, offsetOf, type Splice, spliced } from '../shared/text.ts';
import type { Draft } from './draft.ts';
import { schemaOfFile } from './schemas.ts';

export interface Renaming {
  /** A file without this text has no use of the name. */
  old: string;
  /** What a name in this file becomes. Undefined if it stays. */
  rename(reference: Reference, name: string, file: string): string | undefined;
}

interface Use {
  /** The stage or the table, though the name may be written in its Yarn. */
  file: string;
  path: Path;
  isKey: boolean;
  name: string;
  renamed: string;
}

function usesOf(loaded: LoadedProject, { old, rename }: Renaming): Use[] {
  const files = new Set(loaded.screens.flatMap(dataOf).map(([file]) => file));
  return [...files].flatMap((file) => {
    const whole = readLoadedStage(loaded, file)?.body.value;
    if (!JSON.stringify(whole)?.includes(JSON.stringify(old).slice(1, -1))) return [];
    const root = schemaOfFile(loaded, file)!.schema;
    const use = (reference: Reference | undefined, name: unknown, path: Path, isKey: boolean): Use | [] => {
      const renamed = reference && typeof name === 'string' ? rename(reference, name, file) : undefined;
      return renamed === undefined ? [] : { file, path, isKey, name: name as string, renamed };
    };
    return allValues(root, whole).flatMap(({ path, value, schema }) => {
      if (isObject(value))
        return Object.keys(value).flatMap((key) =>
          use(resolved(root, schema.propertyNames).ref, key, [...path, key], true),
        );
      const screen = schema.stageOf && valueAt(whole, [...path.slice(0, -1), schema.stageOf]);
      return use(typeof screen === 'string' ? { to: 'stage', of: screen } : schema.ref, value, path, false);
    });
  });
}

export function stageRenaming({ screen, stage }: Place, name: string): Renaming {
  return {
    old: stage,
    rename(reference, used): string | undefined {
      if (reference.to === 'destination')
        return used === `${screen}/${stage}` ? `${screen}/${name}` : undefined;
      return reference.to === 'stage' && reference.of === screen && used === stage ? name : undefined;
    },
  };
}

export function filesThatUse(loaded: LoadedProject, place: Place): string[] {
  const uses = usesOf(loaded, stageRenaming(place, place.stage));
  return [
    ...new Set(uses.map(({ file, path }) => readLoadedStage(loaded, file)!.body.faultAt(path, '').file)),
  ];
}

const wholeWord = (text: string): string =>
  `(?<![\\p{L}\\p{N}_$./-])${escapeRegExp(text).replaceAll(/\\([^$()*+./?[\\\]^{|}])/g, '$1')}(?![\\p{L}\\p{N}_/-])`;

/** A word of a Yarn command, in quotes if it has a space. A variable is not one. */
function inCommand(text: string, from: number, length: number, { name, renamed }: Use): Splice | undefined {
  const found = new RegExp(`("?)${wholeWord(name)}\\1`, 'u').exec(text.slice(from, from + length));
  const insert = found?.[1] || /\s/.test(renamed) ? `"${renamed}"` : renamed;
  return found ? { from: from + found.index, to: from + found.index + found[0].length, insert } : undefined;
}

/** Call it before any other change to the draft: it goes by where things are in the loaded project. */
export function rewriteUses(draft: Draft, renamings: readonly Renaming[]): void {
  const { loaded } = draft;
  const unread = [...loaded.stageValues].filter(([place, value]) => {
    const story = loaded.yarn.stages.get(`stages/${place}.json`);
    return value === undefined || (story && !story.merged);
  });
  if (unread.length > 0)
    throw new Error(
      `mend the faults of the stage "${unread[0][0]}" first, or a use of this name there would be missed`,
    );
  const inYarn = new Map<string, Map<number, Splice>>();
  // Inner ones first, since renaming a key changes the paths under it.
  const uses = renamings.flatMap((each) => usesOf(loaded, each));
  for (const use of uses.toSorted(
    (a, b) => Number(a.isKey) - Number(b.isKey) || b.path.length - a.path.length,
  )) {
    const { file, line, column, length = 0 } = readLoadedStage(loaded, use.file)!.body.faultAt(use.path, '');
    if (file === use.file) {
      draft.edit(file, [
        use.isKey ? { rename: use.path, to: use.renamed } : { set: use.path, to: use.renamed },
      ]);
      continue;
    }
    const text = draft.text(file).replace(/^\uFEFF/, '');
    const splice = inCommand(text, offsetOf(text, line, column), length, use);
    // By position, because several stages may play one script.
    if (splice) inYarn.set(file, (inYarn.get(file) ?? new Map()).set(splice.from, splice));
  }
  for (const [file, splices] of inYarn)
    draft.set(
      file,
      keepingBom(draft.text(file), (text) => spliced(text, [...splices.values()])),
    );
}

/** Rewrites a flag's path where it is written inside a text: as `{items.key}`, or as `$items.key` in Yarn or a formula. */
export function rewriteFlagInTexts(
  draft: Draft,
  files: readonly string[],
  old: string,
  renamed: string,
): void {
  const spelled = (path: string): string => `$${path.replaceAll(/[^\p{L}\p{M}\p{N}_.]/gu, '_')}`;
  const variable = new RegExp(`${spelled(old).replaceAll(/[$.]/g, '\\$&')}(?![\\p{L}\\p{M}\\p{N}_])`, 'gu');
  for (const file of files.filter((each) => draft.has(each)))
    draft.set(
      file,
      draft
        .text(file)
        .replaceAll(`{${old}}`, () => `{${renamed}}`)
        .replaceAll(variable, () => spelled(renamed)),
    );
}
