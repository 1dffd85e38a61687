// The questions that come before making, duplicating, renaming or deleting a file.

import { type ComponentChild, h } from 'preact';
import { folderOf } from '../../../runtime/assets/asset.ts';
import { stageFile, tableFile } from '../../../runtime/project/project.ts';
import { fileNamed, freeName, kindOfFile, nameOfFile, placeOfFile } from '../shared/protocol.ts';
import type { Editor } from '../state/editor.ts';
import { Dialog, labelled, nameField } from '../widgets/dialog.ts';

type Fields = Record<string, string>;

function show(
  editor: Editor,
  title: string,
  label: string,
  run: (fields: Fields) => Promise<unknown>,
  ...children: ComponentChild[]
): void {
  editor.dialog.value = h(Dialog, { editor, title, action: { label, run } }, ...children);
}

const hint = (text: string): ComponentChild => h('p', { class: 'hint' }, text);

function select(label: string, name: string, options: string[], chosen?: string): ComponentChild {
  return labelled(
    label,
    h(
      'select',
      { name },
      options.map((each) => h('option', { selected: each === chosen }, each)),
    ),
  );
}

function stagesOf(editor: Editor, screen: string | undefined): string[] {
  return editor.outline.peek()?.screens.find(({ name }) => name === screen)?.stages ?? [];
}

export function askToMakeStage(editor: Editor, screen: string): void {
  async function run({ name }: Fields): Promise<void> {
    await editor.perform(`Make ${name}`, 'makeStage', { screen, stage: name });
    editor.attempt(editor.open(stageFile(screen, name)));
  }
  show(
    editor,
    `New stage of ${screen}`,
    'Make',
    run,
    nameField(freeName('new-stage', stagesOf(editor, screen))),
    hint('Stages are in the order of their names.'),
  );
}

export function askToMakeTable(editor: Editor): void {
  async function run({ table }: Fields): Promise<void> {
    await editor.perform(`Make ${table}`, 'makeTable', { table });
    editor.attempt(editor.open(tableFile(table)));
  }
  show(
    editor,
    'New table',
    'Make',
    run,
    select('Table', 'table', editor.outline.peek()!.missingTables),
    hint('These are the tables that a screen reads, and that have no file yet.'),
  );
}

export function askToMakeScript(editor: Editor): void {
  const screens = editor.outline.peek()!.screens.filter(({ playsScripts }) => playsScripts);
  const places = screens.flatMap(({ name, stages }) => stages.map((stage) => `${name}/${stage}`));
  const place = editor.current.peek()?.place;
  async function run({ name, stage }: Fields): Promise<void> {
    const file = `stages/${stage}.json`;
    await editor.perform(`Make ${name}`, 'makeScript', { stageFile: file, name });
    editor.attempt(editor.open(`${folderOf(file)}${name}.yarn`));
  }
  show(
    editor,
    'New script',
    'Make',
    run,
    nameField('new-scene'),
    select('Played in', 'stage', places, `${place?.screen}/${place?.stage}`),
  );
}

export function askToDuplicate(editor: Editor, file: string): void {
  async function run({ name }: Fields): Promise<void> {
    await editor.perform(`Duplicate ${nameOfFile(file)}`, 'duplicateFile', { file, name });
    editor.attempt(editor.open(fileNamed(file, name)));
  }
  const suggestion = freeName(nameOfFile(file), [
    nameOfFile(file),
    ...stagesOf(editor, placeOfFile(file)?.screen),
  ]);
  show(editor, `Duplicate ${nameOfFile(file)}`, 'Duplicate', run, nameField(suggestion));
}

export function askToRename(editor: Editor, file: string): void {
  const old = nameOfFile(file);
  async function run({ name, redirects }: Fields): Promise<void> {
    if (name === old) return;
    await editor.perform(`Rename ${old}`, 'renameFile', { file, name, redirects: !!redirects });
    editor.attempt(editor.open(fileNamed(file, name)));
  }
  const redirect = h(
    'label',
    { class: 'control' },
    h('input', { type: 'checkbox', name: 'redirects', defaultChecked: true }),
    'Send saves that have the old name to the new one',
  );
  show(
    editor,
    `Rename ${old}`,
    'Rename',
    run,
    nameField(old),
    kindOfFile(file) === 'stage' && redirect,
    hint('Each use of it in stages, tables and scripts is renamed too.'),
  );
}

export function askToDelete(editor: Editor, file: string): void {
  const place = placeOfFile(file);
  const other = stagesOf(editor, place?.screen).find((stage) => stage !== place!.stage);
  const next =
    other === undefined ? editor.current.peek()?.story?.stageFile : stageFile(place!.screen, other);
  async function run(): Promise<void> {
    await editor.perform(`Delete ${nameOfFile(file)}`, 'deleteFile', { file });
    if (next && next !== file) editor.attempt(editor.open(next));
  }
  show(
    editor,
    `Delete ${nameOfFile(file)}?`,
    'Delete',
    run,
    hint(`This deletes ${file}. Undo brings it back for as long as this page is open.`),
  );
}
