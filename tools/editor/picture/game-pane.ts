import { h, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Editor, OpenFile } from '../state/editor.ts';

export function GamePane({ editor }: { editor: Editor; open?: OpenFile }): VNode {
  const picture = useRef<HTMLDivElement>(null);
  const game = editor.game.value;
  useLayoutEffect(() => void (game && picture.current!.prepend(game.page.container)), [game]);
  return h('div', { class: 'gfe-picture', ref: picture }) as VNode;
}
