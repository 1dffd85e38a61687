// Making, duplicating and deleting stages, tables and scripts.

import { folderOf } from '../../../runtime/assets/asset.ts';
import { stageFile, tableFile } from '../../../runtime/project/project.ts';
import { namesIn } from '../../project/files.ts';
import { isYarn } from '../../project/yarn-files.ts';
import { hasPlace } from '../../history/names.ts';
import type { JsonEdit } from '../shared/json-edits.ts';
import { written } from '../shared/json-layout.ts';
import { type Asked, fileNamed, kindOfFile, placeOfFile } from '../shared/protocol.ts';
import { childSchema, resolved } from '../shared/schema.ts';
import { starterFor } from '../shared/starter.ts';
import { describeFile } from './descriptions.ts';
import type { Draft } from './draft.ts';
import { setGameEntry } from './game-settings.ts';
import { linkScript, mapsOf, pathFrom, scriptsOf } from './linked-files.ts';
import { filesThatUse } from './references.ts';

/** What Windows refuses, and what a hidden or a temporary file starts with. */
const UNFIT_NAME = /^$|^[.#\s]|[.~\s]$|[/\\:*?"<>|\p{Cc}]|^(con|prn|aux|nul|com\d|lpt\d)$/iu;

/** Throws unless a new file can have this name, on any system. */
export function checkNewName({ loaded: { root, project } }: Draft, file: string, name: string): void {
  if (UNFIT_NAME.test(name))
    throw new Error(`"${name}" cannot be a file's name: use letters, digits, spaces, "-" and "_"`);
  const folder = folderOf(file);
  const twin = namesIn(root, folder).find((each) => (folder + each).toLowerCase() === file.toLowerCase());
  if (twin) throw new Error(`${folder + twin} exists already`);
  const place = placeOfFile(file);
  const from = place && `${place.screen}/${place.stage}`;
  if (from && Object.hasOwn(project.game.redirects, from))
    throw new Error(
      `game.ts redirects "${from}" to "${project.game.redirects[from]}", so nothing could enter it`,
    );
}

export function nodeText(title: string, lines: readonly string[]): string {
  return [`title: ${title}`, '---', ...lines, '===', ''].join('\n');
}

/** Gives a copied stage its own maps and scripts, so that changing it leaves the original alone. */
function copyLinks(draft: Draft, file: string, name: string): void {
  const links = [...mapsOf(draft, file), ...scriptsOf(draft, file).filter((link) => isYarn(link.file))];
  for (const link of links.filter((each) => each.file.startsWith('stages/') && draft.has(each.file))) {
    let copy = fileNamed(link.file, name);
    for (let count = 2; draft.has(copy); count++) copy = fileNamed(link.file, `${name}-${count}`);
    draft.create(copy, isYarn(copy) ? withoutLineIds(draft.text(link.file)) : draft.text(link.file));
    draft.edit(file, [{ set: link.path, to: pathFrom(file, copy) }]);
  }
}

/** An id names one line, for its translation and its voice. */
function withoutLineIds(script: string): string {
  return script.replaceAll(/[ \t]*#(line|shadow):\S+/g, '');
}

/** Like the screen's first stage, with only what the schema requires, and with no waves or events. */
export async function makeStage(draft: Draft, { screen, stage }: Asked<'makeStage'>): Promise<void> {
  const file = stageFile(screen, stage);
  checkNewName(draft, file, stage);
  const { schema = {}, names } = await describeFile(draft.loaded, file);
  const { required, properties } = resolved(schema, schema);
  const model = draft.loaded.project.screens[screen].stages.find((each) =>
    draft.loaded.stageValues.get(`${screen}/${each}`),
  );
  const value = model ? draft.value(stageFile(screen, model)) : starterFor(schema, schema, names);
  const fields = Object.entries(Object(value)).flatMap(([key, inner]): [string, unknown][] => {
    if (properties && key !== '$assets' && !required?.includes(key)) return [];
    if (key === 'title' && typeof inner === 'string') return [[key, stage]];
    if (key === 'events') return [[key, {}]];
    return [[key, childSchema(schema, resolved(schema, schema), key).view === 'timeline' ? [] : inner]];
  });
  const lines = fields.map(([key, inner]) => `  ${JSON.stringify(key)}: ${written(inner, '', '  ')}`);
  draft.create(file, Array.isArray(value) ? `${written(value, '', '')}\n` : `{\n${lines.join(',\n')}\n}\n`);
  copyLinks(draft, file, stage);
}

export function makeTable(draft: Draft, { table }: Asked<'makeTable'>): void {
  const declared = draft.loaded.screens.map(({ definition }) => definition?.tables?.[table]).find(Boolean);
  const rows = declared && 'fallback' in declared ? declared.fallback : {};
  draft.create(tableFile(table), `${written(rows, '', '')}\n`);
}

export function makeScript(draft: Draft, { stageFile: stage, name }: Asked<'makeScript'>): void {
  const file = `${folderOf(stage)}${name}.yarn`;
  checkNewName(draft, file, name);
  draft.create(file, nodeText(titleFor(name), ['Write the first line here.']));
  linkScript(draft, stage, file);
}

/** "old well" gives "OldWell". */
export function titleFor(name: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words
    .map((word) => word[0].toUpperCase() + word.slice(1))
    .join('')
    .replace(/^(?!\p{L})/u, 'Node');
}

export function duplicateFile(draft: Draft, { file, name }: Asked<'duplicateFile'>): void {
  const copy = fileNamed(file, name);
  checkNewName(draft, copy, name);
  draft.create(copy, isYarn(file) ? withoutLineIds(draft.text(file)) : draft.text(file));
  if (kindOfFile(file) === 'stage') copyLinks(draft, copy, name);
  else draft.notes.push('No stage plays the copy yet. Give its nodes new titles, and name it in a "$yarn".');
}

export function deleteFile(draft: Draft, { file }: Asked<'deleteFile'>): void {
  const { yarn, history, project } = draft.loaded;
  draft.set(file, null);
  for (const [stage] of [...yarn.stages].filter(([, { paths }]) => paths.includes(file))) {
    const links = scriptsOf(draft, stage).filter((link) => link.file === file);
    draft.edit(
      stage,
      links.map(({ path }): JsonEdit => ({ remove: path })),
    );
  }
  if (kindOfFile(file) !== 'stage') return;
  const { screen, stage } = placeOfFile(file)!;
  const users = filesThatUse(draft.loaded, { screen, stage }).filter((each) => each !== file);
  if (users.length > 0) draft.notes.push(`It is still named in ${users.join(', ')}.`);
  if (!history.slice(0, -1).some((names) => hasPlace(names, `${screen}/${stage}`))) return;
  const other = project.screens[screen].stages.find((each) => each !== stage);
  const target = other === undefined ? project.game.firstScreen : `${screen}/${other}`;
  setGameEntry(draft, 'redirects', `${screen}/${stage}`, target);
  draft.notes.push(`game.ts sends released saves that were there to "${target}".`);
}
