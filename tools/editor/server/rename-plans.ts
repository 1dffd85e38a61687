// A rename updates each use of the name, and tells game.ts what saves will need.

import type { Place } from '../../../runtime/project/places.ts';
import { stageFile } from '../../../runtime/project/project.ts';
import { filesUnder } from '../../project/files.ts';
import { eventsIn } from '../../project/names-today.ts';
import { reachedFrom } from '../../source/imports.ts';
import { stringOf } from '../../source/source.ts';
import { type Asked, fileNamed, kindOfFile, placeOfFile } from '../shared/protocol.ts';
import { isObject, valueAt } from '../shared/schema.ts';
import type { Draft } from './draft.ts';
import { checkNewName } from './file-plans.ts';
import { setGameEntry } from './game-settings.ts';
import { mapsOf, pathFrom, scriptsOf } from './linked-files.ts';
import { editMap, readMap } from './map-edits.ts';
import { type Renaming, rewriteFlagInTexts, rewriteUses, stageRenaming } from './references.ts';

/** A key or an option of a flag, which a save holds by name. */
interface FlagPart {
  flag: string;
  old: string;
  name: string;
}

/**
 * Those of the flags whose keys or options come from this source, such as `{ rowsOf: 'items' }`. A flag that
 * lists them in its own way is known by having `all` of them.
 */
function partsFrom(
  { loaded }: Draft,
  source: object,
  rename: (key: string) => string | undefined,
  all: readonly string[] = [],
): FlagPart[] {
  const isFromSource = (names: unknown): boolean =>
    Array.isArray(names)
      ? all.length > 1 && all.every((each) => names.includes(each))
      : JSON.stringify(names) === JSON.stringify(source);
  const flags = loaded.declarations.filter(({ written }) =>
    [written?.keys, written?.options].some(isFromSource),
  );
  return [...new Set(flags.map(({ name }) => name))].flatMap((flag) => {
    const { keys = [], options = [] } = loaded.project.flags[flag];
    return [...new Set([...keys, ...options])].flatMap((old) =>
      rename(old) === undefined ? [] : { flag, old, name: rename(old)! },
    );
  });
}

function rewrite(draft: Draft, renaming: Renaming, parts: readonly FlagPart[]): void {
  const paths = new Map(parts.map(({ flag, old, name }) => [`${flag}.${old}`, `${flag}.${name}`]));
  const ofFlags: Renaming = {
    old: renaming.old,
    rename: ({ to }, name) => (to === 'flag' ? paths.get(name) : undefined),
  };
  rewriteUses(draft, [renaming, ofFlags]);
  const files =
    paths.size > 0
      ? filesUnder(draft.loaded.root, 'stages').filter((each) => kindOfFile(each) !== 'other')
      : [];
  for (const [old, renamed] of paths) rewriteFlagInTexts(draft, files, old, renamed);
}

function noteUsesInCode({ loaded: { root, screens }, notes }: Draft, name: string): void {
  const sources = screens.flatMap((screen) => reachedFrom(root, screen.file));
  const files = new Set(
    sources.filter(({ nodes }) => nodes.some((node) => stringOf(node) === name)).map(({ file }) => file),
  );
  if (files.size > 0)
    notes.push(`The editor changes no code, and "${name}" is also in ${[...files].join(', ')}.`);
}

function renameStage(draft: Draft, place: Place, name: string, redirects: boolean): void {
  const [from, to] = [place.stage, name].map((stage) => `${place.screen}/${stage}`);
  const known = draft.loaded.project.game.redirects;
  // Renaming it back takes the redirect away again, unless players have had the new name.
  const isBack = known[to] === from && !draft.loaded.history.at(-2)?.redirects?.[to];
  if (!isBack) checkNewName(draft, stageFile(place.screen, name), name);
  rewrite(draft, stageRenaming(place, name), [
    ...partsFrom(draft, { stagesOf: place.screen }, (key) => (key === place.stage ? name : undefined)),
    ...partsFrom(draft, { markedBy: 'once' }, (key) =>
      key.startsWith(`${from}/`) ? to + key.slice(from.length) : undefined,
    ),
  ]);
  if (isBack) setGameEntry(draft, 'redirects', to);
  else if (redirects) setGameEntry(draft, 'redirects', from, to);
  noteUsesInCode(draft, place.stage);
}

export function renameFile(draft: Draft, { file, name, redirects }: Asked<'renameFile'>): void {
  const renamed = fileNamed(file, name);
  if (kindOfFile(file) === 'stage') renameStage(draft, placeOfFile(file)!, name, redirects);
  else checkNewName(draft, renamed, name);
  for (const [stage] of [...draft.loaded.yarn.stages].filter(([, { paths }]) => paths.includes(file)))
    for (const { path } of scriptsOf(draft, stage).filter((link) => link.file === file))
      draft.edit(stage, [{ set: path, to: pathFrom(stage, renamed) }]);
  draft.create(renamed, draft.text(file));
  draft.set(file, null);
}

function renameRow(draft: Draft, table: string, old: string, name: string): void {
  const parts = partsFrom(
    draft,
    { rowsOf: table },
    (key) => (key === old ? name : undefined),
    draft.loaded.project.tables[table],
  );
  // A stage's own entry of that name hides the table's.
  const isHidden = (file: string): boolean => valueAt(draft.value(file), [table, old]) !== undefined;
  const rename: Renaming['rename'] = (reference, used, file) =>
    used === old &&
    'of' in reference &&
    reference.of === table &&
    (reference.to === 'row' || (reference.to === 'key' && !isHidden(file)))
      ? name
      : undefined;
  rewrite(draft, { old, rename }, parts);
  const released = draft.loaded.history.at(-2)?.flags;
  for (const { flag } of parts)
    if ([...(released?.[flag]?.keys ?? []), ...(released?.[flag]?.options ?? [])].includes(old))
      setGameEntry(draft, 'renames', `${flag}.${old}`, name);
  noteUsesInCode(draft, old);
}

async function renameEntry(
  draft: Draft,
  file: string,
  field: string,
  old: string,
  name: string,
): Promise<void> {
  const { screen, stage } = placeOfFile(file)!;
  const place = `${screen}/${stage}`;
  const rename: Renaming['rename'] = (reference, used, where) =>
    where === file && used === old && reference.to === 'key' && reference.of === field ? name : undefined;
  const isEvent = field === 'events';
  const marks = partsFrom(draft, { markedBy: 'once' }, (key) =>
    key === `${place}/${old}` ? `${place}/${name}` : undefined,
  );
  rewrite(draft, { old, rename }, isEvent ? marks : []);
  if (!isEvent) return;
  for (const map of mapsOf(draft, file)) {
    const object = (await readMap(draft, map.file)).objects.findLast((each) => each.name === old);
    if (object) await editMap(draft, { file: map.file, edit: { rename: object.id, to: name } });
  }
  const isOnce = eventsIn(draft.value(file))[old]?.once === true;
  const wasReleased = draft.loaded.history.at(-2)?.flags.once?.keys?.includes(`${place}/${old}`);
  if (isOnce && wasReleased) setGameEntry(draft, 'renames', `${place}/event:${old}`, name);
}

export async function renameKey(draft: Draft, { file, path, name }: Asked<'renameKey'>): Promise<void> {
  const old = String(path.at(-1));
  const siblings = valueAt(draft.value(file), path.slice(0, -1));
  if (name === '' || name === '__proto__') throw new Error(`"${name}" cannot be a name`);
  if (!isObject(siblings) || Object.hasOwn(siblings, name))
    throw new Error(`there is a "${name}" here already`);
  const isTable = kindOfFile(file) === 'table';
  if (isTable && path.length === 1) renameRow(draft, placeOfFile(file)!.stage, old, name);
  if (!isTable && path.length === 2) await renameEntry(draft, file, String(path[0]), old, name);
  draft.edit(file, [{ rename: path, to: name }]);
}
