import { type Undo, undoAll } from '../../driver/events.ts';
import { Lifetime, listen } from '../dom/lifetime.ts';
import type { Page } from './page.ts';

/**
 * A font that arrives late, such as the Japanese part of one, replaces the glyphs that were painted without it.
 * WebKit never fires `loadingdone`, so this looks for a download after each drawing, which is what starts one.
 */
export function useLateFonts({ painter }: Pick<Page, 'painter'>): Undo {
  const lifetime = new Lifetime();
  const awaited = new WeakSet<FontFace>();
  const repaint = (): unknown => lifetime.isOver || painter.repaintText();

  function awaitFonts(): void {
    for (const font of document.fonts) {
      if (font.status === 'unloaded' || awaited.has(font)) continue;
      awaited.add(font);
      font.loaded.then(repaint, () => {});
    }
  }
  // WebKit starts the game without waiting for the style sheet that names its font.
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')) {
    if (link.sheet) repaint();
    else lifetime.add(listen(link, 'load', repaint));
  }
  // One may have arrived between the first frame and now.
  awaitFonts();
  return undoAll(painter.on('drawn', awaitFonts), () => lifetime.end());
}
