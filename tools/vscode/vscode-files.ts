// Writes the types, JSON Schemas and settings that let VS Code complete this game's names, with no set-up.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify, parse, type ParseError } from 'jsonc-parser';
import type { Project } from '../../runtime/project/project.ts';
import { filesUnder } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { type EditorSchema, editorSchemas } from './json-schemas.ts';

const SCHEMAS = '.gameflag/schemas';
const SETTINGS = '.vscode/settings.json';
const STAGE_FILES = '**/stages/**/*.json';

function namesDeclaration({ screens, game }: Project): string {
  const stages = new Map(Object.entries(screens).map(([name, entry]) => [name, new Set(entry.stages)]));
  for (const [screen, stage] of Object.keys(game.redirects).map((from) => from.split('/'))) {
    if (!stages.has(screen)) stages.set(screen, new Set());
    if (stage) stages.get(screen)!.add(stage);
  }
  const lines = [...stages].map(([screen, names]) => {
    const union = [...names].map((name) => JSON.stringify(name)).join(' | ');
    return `      ${JSON.stringify(screen)}: ${union || 'never'};`;
  });
  // `module 'gameflag'` is nested because only there does it add to that module, rather than replace it.
  return `// Written by gameflag's dev, build and check commands. Edits are lost.
declare module 'virtual:gameflag' {
  import 'gameflag';
  import type { mount } from 'gameflag/browser';

  module 'gameflag' {
    interface Screens {
${lines.join('\n')}
    }
  }

  const project: Parameters<typeof mount>[1];
  export default project;
}
`;
}

/** The author's settings with our entries brought up to date. A file that does not parse is left as it is. */
function withOurSettings(original: string, schemas: EditorSchema[], keepsOld: boolean): string {
  let text = original.replace(/^\uFEFF/, '');
  const errors: ParseError[] = [];
  const settings = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true }) ?? {};
  const { 'json.schemas': listed = [], 'files.associations': associations = {} } = settings;
  if (errors.length > 0 || Array.isArray(settings) || !Array.isArray(listed)) return original;
  const set = (at: (string | number)[], value: unknown): void => {
    text = applyEdits(
      text,
      modify(text, at, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    );
  };
  const ours = schemas.map(({ name, pattern }) => ({ fileMatch: [pattern], url: `./${SCHEMAS}/${name}` }));
  const isWanted = (entry: { url?: string }): boolean =>
    !entry?.url?.startsWith(`./${SCHEMAS}/`) ||
    keepsOld ||
    ours.some((each) => isDeepStrictEqual(each, entry));
  // Entries are added one by one, so that the author's comments between them survive.
  const kept = listed.filter(isWanted);
  if (kept.length < listed.length) set(['json.schemas'], kept);
  for (const entry of ours)
    if (!kept.some((each) => each?.url === entry.url)) set(['json.schemas', -1], entry);
  if (associations && !associations[STAGE_FILES]) set(['files.associations', STAGE_FILES], 'jsonc');
  return original ? text : `${text}\n`;
}

export async function writeVsCodeFiles(loaded: LoadedProject): Promise<void> {
  const { root } = loaded;
  const read = (file: string): string =>
    existsSync(path.join(root, file)) ? readFileSync(path.join(root, file), 'utf8') : '';
  // Only when changed, or every save would wake the editor and the file watcher again.
  function write(file: string, text: string): void {
    if (read(file) === text) return;
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }

  const schemas = editorSchemas(loaded);
  write('.gameflag/names.d.ts', namesDeclaration(loaded.project));
  for (const { name, schema } of schemas) write(`${SCHEMAS}/${name}`, `${JSON.stringify(schema, null, 2)}\n`);
  // A screen that is broken for a moment keeps its last schema.
  const keepsOld = loaded.screens.some((screen) => screen.fault);
  for (const file of keepsOld ? [] : filesUnder(root, SCHEMAS))
    if (!schemas.some(({ name }) => file === `${SCHEMAS}/${name}`)) rmSync(path.join(root, file));
  write(SETTINGS, withOurSettings(read(SETTINGS), schemas, keepsOld));
}
