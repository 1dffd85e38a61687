import { type Undo, undoAll } from '../../driver/events.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from '../page/page.ts';

export function onFileDropped(container: HTMLElement, listener: (file: File) => unknown): Undo {
  return undoAll(
    listen(container, 'dragover', (event) => event.preventDefault()),
    listen(container, 'drop', (event): void => {
      const file = event.dataTransfer?.files[0];
      event.preventDefault();
      if (file) listener(file);
    }),
  );
}

/** A file dropped on the game opens the menu, which imports it. An open menu takes such a file itself. */
export function acceptDroppedSaves({ container, status }: Pick<Page, 'container' | 'status'>): Undo {
  return onFileDropped(container, (file): void => {
    if (status.state !== 'menu' && status.state !== 'loading') status.openMenu({ tab: 'load', file });
  });
}
