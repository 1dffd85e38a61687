// Lets the editor see each screen as it starts, and wrap its hooks. A game's own code has no way to do this.

import type { Project } from '../../runtime/project/project.ts';
import type { Screen, ScreenContext, ScreenHooks } from '../../runtime/screen/define-screen.ts';
import { memo } from '../../runtime/caching/memo.ts';

export type StartListener = (context: ScreenContext, hooks: ScreenHooks) => ScreenHooks;

const wrapped = new WeakMap<Screen, Screen>();
let listener: StartListener = (_, hooks) => hooks;

export function onScreenStart(next: StartListener): void {
  listener = next;
}

export function announceStarts(project: Project): void {
  const wrap = (screen: Screen): Screen => ({
    ...screen,
    main: (context) => listener(context, screen.main(context) ?? {}),
  });
  for (const entry of Object.values(project.screens)) {
    const { load } = entry;
    entry.load = async (): ReturnType<typeof load> => {
      const screen = (await load()).default;
      return { default: memo(wrapped, screen, () => wrap(screen)) };
    };
  }
}
