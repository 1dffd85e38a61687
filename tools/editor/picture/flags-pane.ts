// The dev panel's flags, pools and replays, inside the editor.

import { h, type VNode } from 'preact';
import { flagEditor } from '../../dev/flag-editor.ts';
import { poolMeters } from '../../dev/pool-meters.ts';
import { replayButtons } from '../../dev/time-controls.ts';
import type { Playground } from '../state/playground.ts';
import { DevSection } from '../widgets/dev-section.ts';
import { icon } from '../widgets/icons.ts';

export function FlagsPane({ playground }: { playground: Playground }): VNode {
  const { setFlags, game } = playground;
  const { page, time } = game;
  const set = Object.entries(setFlags.value);
  const keep = (path: string, typed: string): unknown =>
    (setFlags.value = { ...setFlags.peek(), [path]: typed });
  const forget = (path: string): unknown =>
    (setFlags.value = Object.fromEntries(set.filter(([each]) => each !== path)));
  return h(
    'div',
    { class: 'form' },
    h('h2', { class: 'unseen' }, 'The running game'),
    h(DevSection, { name: 'replays', make: () => replayButtons(page, time) }),
    h(DevSection, { name: 'pools', make: () => poolMeters(page) }),
    h(
      'p',
      { class: 'hint' },
      'The game starts as a new one does. A flag that you set here is set at each start.',
    ),
    h(
      'div',
      { class: 'chips' },
      set.map(([path, typed]) =>
        h(
          'button',
          { key: path, title: 'Stop setting it', onClick: () => forget(path) },
          `${path} = ${typed}`,
          icon('close'),
        ),
      ),
    ),
    h(DevSection, { name: 'flags', make: () => flagEditor(page, time, keep) }),
  ) as VNode;
}
