// The game's own element, moved into the editor's page, with the view's handles over it.

import { type ComponentChildren, h, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { timeControls } from '../../dev/time-controls.ts';
import type { Editor } from '../state/editor.ts';
import type { Playground } from '../state/playground.ts';
import { DevSection } from '../widgets/dev-section.ts';
import { iconButton } from '../widgets/icons.ts';

/** The slider reaches this far into time that has not been played: half a minute. */
const LEAST_REACH = 1800;

interface GamePaneProps {
  editor: Editor;
  playground: Playground;
  children?: ComponentChildren;
}

export function GamePane({ editor, playground, children }: GamePaneProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const { page, time } = playground.game;
  const { width, height, firstScreen } = page.driver.project.game;
  useLayoutEffect((): void => {
    Object.assign(page.container, { tabIndex: 0, role: 'application', ariaLabel: 'Game' });
    frame.current!.prepend(page.container);
  }, []);
  const failure = playground.failure.value;
  const restart = (): unknown =>
    playground.start(editor.current.peek()?.place ?? { screen: firstScreen, stage: '' });
  /** After Play, the keys are meant for the game and not for the button. */
  const passFocus = (): unknown => page.status.isHeld || playground.play();
  return h(
    'div',
    { class: playground.isHeld.value ? 'game-pane held' : 'game-pane' },
    h(
      'main',
      { class: 'picture' },
      h(
        'div',
        { class: 'frame', ref: frame, style: { '--shape': width / height } },
        h('div', { class: 'overlay' }, children),
      ),
      failure && h('pre', { class: 'failure', role: 'alert', tabIndex: 0 }, failure),
    ),
    h(
      'section',
      { class: 'toolbar transport', 'aria-label': 'Play and scrub', onClick: passFocus },
      iconButton('restart', 'Restart', restart),
      h(DevSection, { name: 'time', make: () => timeControls(page, time, LEAST_REACH) }),
    ),
  ) as VNode;
}
