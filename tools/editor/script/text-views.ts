// A script beside the graph of its story, and any other file as plain text.

import { signal } from '@preact/signals';
import { findNodeAtLocation, type JSONPath } from 'jsonc-parser';
import { h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { startLabel } from '../../../runtime/kits/scripts/labels.ts';
import { treeOf } from '../shared/json-layout.ts';
import { lineOf, withoutBom } from '../shared/text.ts';
import type { OpenFile, Selection } from '../state/editor.ts';
import type { View, ViewProps } from '../state/view.ts';
import { icon } from '../widgets/icons.ts';
import { CodeEditor } from './code-editor.ts';
import { SolverPane } from './solver-pane.ts';
import { nodeAt, nodesIn, type StoryNode } from './story-nodes.ts';

const cursorLine = signal(1);

/** The script and its graph both want them, and a long script is slow to parse. */
let latest: { text: string; nodes: StoryNode[] } | undefined;

function nodesOf({ file, text }: OpenFile): StoryNode[] {
  if (latest?.text !== text) latest = { text, nodes: nodesIn(file, text) };
  return latest.nodes;
}

function PlayButton({ editor, open }: ViewProps): VNode {
  const title = nodeAt(nodesOf(open), cursorLine.value)?.title;
  async function play(): Promise<void> {
    await editor.files.save();
    await editor.follow([]);
    const event = editor.current.peek()!.story?.nodes[title!]?.event ?? title!;
    await editor.playground.peek()?.start({ ...open.place!, label: startLabel(event), plays: true });
  }
  return h(
    'div',
    { class: 'toolbar' },
    h(
      'button',
      { disabled: !title || !open.place, onClick: () => editor.attempt(play()) },
      icon('play'),
      'Play from here',
    ),
    h('span', { class: 'hint' }, open.place ? title : 'No stage plays this file.'),
  ) as VNode;
}

function Script(props: ViewProps): VNode {
  const { editor, open } = props;
  const { file, text } = open;
  useMemo(() => (cursorLine.value = 1), []);
  const code = h(CodeEditor, {
    editor,
    file,
    text,
    target: editor.selection.value,
    onLine: (line) => (cursorLine.value = line),
  });
  return h('div', { class: 'pane' }, h(PlayButton, props), code) as VNode;
}

function lineOfSelection({ text }: OpenFile, { line, path }: Selection): number | undefined {
  const tree = !line && path ? treeOf(withoutBom(text)) : undefined;
  const node = tree && findNodeAtLocation(tree, path as JSONPath);
  return node ? lineOf(withoutBom(text), node.offset) : line;
}

function PlainText({ editor, open }: ViewProps): VNode {
  const selection = editor.selection.value;
  const target = useMemo(() => ({ line: lineOfSelection(open, selection) }), [selection]);
  const [fault] = editor.faults.value.filter(({ file }) => file === open.file);
  const why =
    open.value === undefined &&
    h(
      'p',
      { class: 'toolbar fault' },
      `This file does not parse, so it is shown as text. ${fault ? `Line ${fault.line}: ${fault.message}` : ''}`,
    );
  return h(
    'div',
    { class: 'pane' },
    h(CodeEditor, { editor, file: open.file, text: open.text, target }),
    why,
  ) as VNode;
}

export const scriptView: View = {
  name: 'Script',
  room: 'main',
  suits: ({ kind }) => kind === 'script',
  Body: Script,
  side: {
    name: 'Story',
    Body: (props) => h(SolverPane, { ...props, nodes: nodesOf(props.open), line: cursorLine.value }),
  },
};

export const textView: View = {
  name: 'Text',
  room: 'main',
  suits: ({ kind }) => kind !== 'script',
  Body: PlainText,
};
