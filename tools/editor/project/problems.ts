// What `check` has found in the whole project.

import { h, type VNode } from 'preact';
import type { Fault } from '../../../runtime/faults/fault.ts';
import { kindOfFile } from '../shared/protocol.ts';
import type { Editor } from '../state/editor.ts';

const MOST_SHOWN = 100;

function problemRow(editor: Editor, { file, line, column, message, isWarning }: Fault): VNode {
  const parts = [
    h('span', { class: 'where' }, `${file.replace('stages/', '')}:${line}`),
    h('span', { class: isWarning ? 'warning' : 'fault' }, message),
  ];
  const onClick = (): void => editor.attempt(editor.open(file, { line }, column));
  return (
    kindOfFile(file) === 'other'
      ? h('div', { class: 'row match' }, parts)
      : h('button', { class: 'quiet row match', onClick }, parts)
  ) as VNode;
}

export function Problems({ editor }: { editor: Editor }): VNode {
  const faults = editor.faults.value.toSorted((a, b) => Number(!!a.isWarning) - Number(!!b.isWarning));
  const heading =
    faults.length === 0 ? 'No problems' : `${faults.length} ${faults.length === 1 ? 'problem' : 'problems'}`;
  return h(
    'div',
    { class: 'problems' },
    h('h2', { class: 'heading', 'aria-live': 'polite' }, heading),
    faults.length > 0 &&
      h(
        'div',
        { class: 'file-list', tabIndex: 0, role: 'group', 'aria-label': 'Problems' },
        faults.slice(0, MOST_SHOWN).map((fault) => problemRow(editor, fault)),
      ),
  ) as VNode;
}
