import { type Undo, undoAll } from '../../driver/events.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

/** macOS sends no `keyup` for a key that is let go while Cmd is held. So Cmd lets go of every key. */
export function releaseKeysOnCommand({ controls }: Pick<Page, 'controls'>): Undo {
  const held = new Set<string>();
  function onKeyDown({ code, metaKey, timeStamp }: KeyboardEvent): void {
    if (!metaKey) return void held.add(code);
    for (const each of held) controls.setKey(each, false, timeStamp);
    held.clear();
  }
  return undoAll(
    listen(window, 'keydown', onKeyDown, true),
    listen(window, 'keyup', ({ code }) => held.delete(code), true),
  );
}
