// Under the map: the script of the event that is selected.

import { h, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { startLabel } from '../../../runtime/kits/scripts/labels.ts';
import { CodeEditor } from '../script/code-editor.ts';
import { nodesIn } from '../script/story-nodes.ts';
import { icon, iconButton } from '../widgets/icons.ts';
import { Splitter } from '../widgets/splitter.ts';
import { linkOf, type OpenMap } from './map-actions.ts';
import type { PlacedEvent } from './things.ts';

/** Nothing for an event whose steps are in its JSON, which the form shows. */
export function EventScript({ on, event }: { on: OpenMap; event: PlacedEvent }): VNode | null {
  const { editor, open } = on;
  const [height, setHeight] = useState(270);
  const title = String(event.fields.do);
  const file = open.story?.nodes[title]?.file;
  const text = file && editor.files.text(file).value;
  const target = useMemo(
    () => ({ line: text ? nodesIn(file!, text).find((node) => node.title === title)?.line : undefined }),
    [file, title, !text],
  );
  if (!file || typeof text !== 'string') return null;
  const link = linkOf(on, event);
  async function play(): Promise<void> {
    await editor.files.save();
    await editor.playground.peek()?.start({ ...open.place!, label: startLabel(event.name), plays: true });
  }
  return h(
    'div',
    { class: 'pane event-script', style: { height: `${height}px` } },
    h(Splitter, { label: 'Height of the script', axis: 'y', size: height, resize: setHeight }),
    h(
      'div',
      { class: 'toolbar' },
      h('strong', null, event.name),
      link && h('button', { onClick: link.change }, `Link: ${Object.values(link.answers).join(', ')}`),
      h('button', { onClick: () => editor.attempt(play()) }, icon('play'), 'Play its script'),
      h('span', { class: 'hint spacer' }, file),
      iconButton('link', 'Open the whole script', () => editor.attempt(editor.open(file, target))),
    ),
    h(CodeEditor, { key: file, editor, file, text, target }),
  ) as VNode;
}
