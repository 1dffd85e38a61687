// The project's screens, stages, tables and scripts, and the search through them.

import { type ComponentChild, h, type VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { stageFile, tableFile } from '../../../runtime/project/project.ts';
import { kindOfFile, type Match, nameOfFile, type Outline } from '../shared/protocol.ts';
import { ask } from '../state/ask.ts';
import type { Editor } from '../state/editor.ts';
import { arrowOf } from '../widgets/drag.ts';
import { icon, type IconName, iconButton } from '../widgets/icons.ts';
import { askToDelete, askToMakeScript, askToMakeStage, askToMakeTable, askToRename } from './file-dialogs.ts';

interface Folder {
  name: string;
  files: string[];
  make?: { label: string; run(): void };
  /** A screen with no stages can still be played. */
  play?(): void;
}

/** A long folder shows this many files around the open one. */
const PAGE = 60;
const SEARCH_PAUSE_MS = 150;
const SHORTEST_SEARCH = 2;

function foldersOf(editor: Editor, { screens, tables, missingTables, scripts }: Outline): Folder[] {
  const ofScreens = screens.map(({ name, stages, takesStages }): Folder => ({
    name,
    files: stages.map((stage) => stageFile(name, stage)),
    ...(takesStages
      ? { make: { label: `New stage of ${name}`, run: () => askToMakeStage(editor, name) } }
      : { play: () => editor.playground.peek()?.start({ screen: name, stage: '', plays: true }) }),
  }));
  const others: Folder[] = [
    {
      name: 'Tables',
      files: tables.map(tableFile),
      make: missingTables.length > 0 ? { label: 'New table', run: () => askToMakeTable(editor) } : undefined,
    },
    {
      name: 'Scripts',
      files: scripts,
      make: screens.some((each) => each.playsScripts)
        ? { label: 'New script', run: () => askToMakeScript(editor) }
        : undefined,
    },
  ];
  return [...ofScreens, ...others.filter(({ files, make }) => files.length > 0 || make)];
}

function fileButton(editor: Editor, file: string, isOpen: boolean, hasFault: boolean): VNode {
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Delete') askToDelete(editor, file);
    if (key === 'F2' && kindOfFile(file) !== 'table') askToRename(editor, file);
  }
  return h(
    'button',
    {
      key: file,
      class: 'quiet row file',
      title: file,
      tabIndex: isOpen ? 0 : -1,
      'aria-current': isOpen || undefined,
      onClick: () => editor.attempt(editor.open(file)),
      onKeyDown,
    },
    icon(kindOfFile(file) as IconName),
    h('span', null, nameOfFile(file)),
    hasFault && h('span', { class: 'fault', title: 'It has a fault' }, icon('fault')),
  ) as VNode;
}

function FolderRows({
  editor,
  folder,
  isSearched,
  current,
}: {
  editor: Editor;
  folder: Folder;
  isSearched: boolean;
  current?: string;
}): VNode {
  const { name, files, make, play } = folder;
  const [isOpened, setOpened] = useState<boolean>();
  const [reach, setReach] = useState(PAGE);
  const at = files.indexOf(current!);
  useEffect(() => void (at >= 0 && setOpened(true)), [current]);
  const isOpen = isSearched || (isOpened ?? at >= 0);
  const first = Math.max(0, at < reach ? 0 : at - reach / 2);
  const faulty = new Set(editor.faults.value.flatMap(({ file, isWarning }) => (isWarning ? [] : file)));
  const head = h(
    'button',
    {
      class: 'quiet row',
      tabIndex: -1,
      'aria-expanded': play ? undefined : isOpen,
      onClick: play ?? (() => setOpened(!isOpen)),
    },
    icon(play ? 'play' : isOpen ? 'opened' : 'closed'),
    h('span', { class: 'folder-name' }, name),
    !play &&
      h('span', { class: files.some((file) => faulty.has(file)) ? 'count fault' : 'count' }, files.length),
  );
  return h(
    'div',
    null,
    h('div', { class: 'folder' }, head, make && iconButton('add', make.label, make.run)),
    isOpen &&
      files
        .slice(first, first + reach)
        .map((file) => fileButton(editor, file, file === current, faulty.has(file))),
    isOpen &&
      files.length > reach &&
      h(
        'button',
        { class: 'quiet row file', tabIndex: -1, onClick: () => setReach(reach * 4) },
        `Show more of ${files.length}`,
      ),
  ) as VNode;
}

function matchRows(editor: Editor, matches: readonly Match[]): ComponentChild {
  return matches.map(({ file, line, text }) =>
    h(
      'button',
      { class: 'quiet row match', tabIndex: -1, onClick: () => editor.attempt(editor.open(file, { line })) },
      h('span', { class: 'where' }, `${file.replace('stages/', '')}:${line}`),
      h('span', null, text),
    ),
  );
}

export function FileList({ editor }: { editor: Editor }): VNode {
  const [query, setQuery] = useState('');
  const [matches, setMatches] = useState<Match[]>([]);
  const list = useRef<HTMLDivElement>(null);
  const outline = editor.outline.value;
  const current = editor.current.value?.file;
  const wanted = query.trim().toLowerCase();
  useEffect(() => {
    let isLatest = true;
    const find = async (): Promise<unknown> =>
      ask('search', { text: wanted }).then((found) => isLatest && setMatches(found.matches));
    const timer =
      wanted.length < SHORTEST_SEARCH
        ? void setMatches([])
        : setTimeout(() => editor.attempt(find()), SEARCH_PAUSE_MS);
    return (): void => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [wanted, editor.revision.value]);
  useEffect(
    () => list.current!.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [current],
  );

  /** The arrows go through the rows, so that Tab need not. */
  function onKeyDown(event: KeyboardEvent): void {
    const rows = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('input, .row')];
    const isInSearch = event.target === rows[0];
    if (isInSearch && event.key === 'Enter')
      list.current!.querySelector<HTMLElement>('.file, .match')?.click();
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown')
      rows[rows.indexOf(event.target as HTMLElement) + arrowOf(event)!.y]?.focus();
  }

  const folders = (outline ? foldersOf(editor, outline) : [])
    .map((folder) => ({
      ...folder,
      files: folder.files.filter((file) => file.slice('stages/'.length).toLowerCase().includes(wanted)),
    }))
    .filter(({ files }) => !wanted || files.length > 0);
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    setQuery(currentTarget.value);
  return h(
    'div',
    { class: 'pane', onKeyDown },
    h(
      'div',
      { class: 'toolbar' },
      h('input', {
        id: 'gfe-search',
        type: 'search',
        placeholder: 'Search (Ctrl+K)',
        'aria-label': 'Search the project',
        value: query,
        onInput,
      }),
    ),
    h(
      'div',
      { class: 'file-list', ref: list, tabIndex: 0, role: 'group', 'aria-label': 'Files' },
      folders.map((folder) =>
        h(FolderRows, { key: folder.name, editor, folder, isSearched: !!wanted, current }),
      ),
      matches.length > 0 && h('p', { class: 'heading' }, 'In files'),
      matchRows(editor, matches),
      wanted &&
        folders.length + matches.length === 0 &&
        h('p', { class: 'hint' }, 'Nothing has that name or text.'),
    ),
  ) as VNode;
}
