// The editor's page: the project on the left, the game and the file's view in the middle, and the form on the right.

import { type ComponentChild, h, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../form/form.ts';
import { FlagsPane } from '../picture/flags-pane.ts';
import { GamePane } from '../picture/game-pane.ts';
import { Shapes } from '../picture/shapes.ts';
import { askToDelete, askToDuplicate, askToRename } from '../project/file-dialogs.ts';
import { FileList } from '../project/file-list.ts';
import { Problems } from '../project/problems.ts';
import type { Editor } from '../state/editor.ts';
import type { View, ViewProps } from '../state/view.ts';
import { iconButton } from '../widgets/icons.ts';
import { Splitter } from '../widgets/splitter.ts';
import { tabs } from '../widgets/tabs.ts';
import { TopBar } from './top-bar.ts';
import { VIEWS } from './views.ts';

const FLAGS_TAB = 'Flags';

function fileButtons({ editor, open: { file, kind } }: ViewProps): ComponentChild {
  return [
    h('span', { class: 'path hint' }, file),
    // A screen's code names its tables.
    kind !== 'table' && iconButton('copy', 'Duplicate this file', () => askToDuplicate(editor, file)),
    kind !== 'table' && iconButton('rename', 'Rename this file', () => askToRename(editor, file)),
    iconButton('remove', 'Delete this file', () => askToDelete(editor, file)),
  ];
}

function sideOf({ open }: ViewProps, view: View | undefined): View['side'] {
  return view?.side ?? (open.schema && open.value !== undefined ? { name: 'Fields', Body: Form } : undefined);
}

export function Shell({ editor }: { editor: Editor }): VNode {
  const open = editor.current.value;
  const playground = editor.playground.value;
  const [chosen, choose] = useState<{ name: string; file?: string }>();
  const [sideTab, setSideTab] = useState('');
  const [sizes, setSizes] = useState({ side: Math.min(440, Math.round(innerWidth * 0.28)), strip: 250 });
  const props = open && { key: open.file, editor, open };
  const views = open ? VIEWS.filter((view) => view.suits(open)) : [];
  const view = views.find(({ name }) => name === chosen?.name && chosen.file === open!.file) ?? views[0];
  // A file that opened as text because it did not parse stays so while it is being mended.
  if (open && views.length === 1 && chosen?.file !== open.file) choose({ name: view.name, file: open.file });
  const side = props && sideOf(props, view);
  const showsFlags = !side || sideTab === FLAGS_TAB;
  const room = view?.Body ? view.room : 'none';

  return h(
    'div',
    {
      class: 'shell',
      'data-room': room,
      style: { '--side': `${sizes.side}px`, '--strip': `${sizes.strip}px` },
    },
    h(TopBar, { editor }),
    h('nav', { class: 'project', 'aria-label': 'Project' }, h(FileList, { editor }), h(Problems, { editor })),
    h(
      'section',
      { class: 'file-bar toolbar', 'aria-label': 'Open file' },
      tabs(
        'Views',
        views.map(({ name }) => name),
        view?.name,
        (name) => choose({ name, file: open!.file }),
      ),
      props && fileButtons(props),
    ),
    h(
      'div',
      { class: 'game' },
      playground &&
        h(
          GamePane,
          { editor, playground },
          props && h(Shapes, props),
          props && view?.Overlay && h(view.Overlay, { ...props, key: 'view' }),
        ),
    ),
    h(
      'section',
      { class: 'view', 'aria-label': view?.name, hidden: room === 'none' },
      room === 'below' &&
        h(Splitter, {
          label: `Height of the ${view.name}`,
          axis: 'y',
          size: sizes.strip,
          resize: (strip) => setSizes({ ...sizes, strip }),
        }),
      props && view?.Body && h(view.Body, props),
    ),
    h(
      'aside',
      { class: 'side', 'aria-label': 'Details' },
      h(Splitter, {
        label: 'Width of the details',
        axis: 'x',
        size: sizes.side,
        resize: (width) => setSizes({ ...sizes, side: width }),
      }),
      h(
        'div',
        { class: 'toolbar' },
        tabs(
          'Details',
          side ? [side.name, FLAGS_TAB] : [FLAGS_TAB],
          showsFlags ? FLAGS_TAB : side.name,
          setSideTab,
        ),
      ),
      h(
        'div',
        { class: 'side-body' },
        showsFlags ? playground && h(FlagsPane, { playground }) : h(side.Body, props!),
      ),
    ),
    editor.dialog.value,
  ) as VNode;
}
