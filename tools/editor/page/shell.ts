import { h, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { stageFile, tableFile } from '../../../runtime/project/project.ts';
import { Form } from '../form/form.ts';
import { GamePane } from '../picture/game-pane.ts';
import type { Editor } from '../state/editor.ts';
import { iconButton } from '../widgets/icons.ts';
import { VIEWS } from './views.ts';

export function Shell({ editor }: { editor: Editor }): VNode {
  const open = editor.current.value;
  const [chosen, choose] = useState('');
  const views = open ? VIEWS.filter((view) => view.suits(open)) : [];
  const view = views.find(({ name }) => name === chosen) ?? views[0];
  const { screens = [], tables = [], scripts = [] } = editor.outline.value ?? {};
  const files = [
    ...screens.flatMap(({ name, stages }) => stages.map((stage) => stageFile(name, stage))),
    ...tables.map(tableFile),
    ...scripts,
  ];
  return h(
    'div',
    { class: 'gfe-shell', 'data-room': view?.room ?? 'below' },
    h(
      'header',
      { class: 'gfe-top toolbar' },
      iconButton('undo', 'Undo', () => editor.files.undo()),
      iconButton('redo', 'Redo', () => editor.files.redo()),
      h('span', { role: 'status' }, editor.notice.value),
    ),
    h(
      'nav',
      { class: 'gfe-project' },
      files.map((file) =>
        h('button', { class: 'quiet', onClick: () => editor.open(file) }, file.slice('stages/'.length)),
      ),
    ),
    h('section', { class: 'gfe-game', 'aria-label': 'Game' }, h(GamePane, { editor, open })),
    h(
      'section',
      { class: 'gfe-view', 'aria-label': 'Views' },
      h(
        'div',
        { class: 'toolbar', role: 'tablist' },
        views.map(({ name }) =>
          h(
            'button',
            { role: 'tab', 'aria-selected': name === view.name, onClick: () => choose(name) },
            name,
          ),
        ),
      ),
      h(
        'div',
        { class: 'gfe-view-body' },
        open && view && h(view.Component, { key: open.file, editor, open }),
      ),
    ),
    h(
      'aside',
      { class: 'gfe-form', 'aria-label': 'Form' },
      open?.schema && open.value !== undefined && h(Form, { key: open.file, editor, open }),
    ),
  ) as VNode;
}
