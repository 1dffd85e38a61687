import { after, type Lifetime } from '../dom/lifetime.ts';

const FONT_WAIT_MS = 1000;

/** Gives the game's font a moment to arrive, so that the first frame is not drawn in another. */
export function waitForFont(container: HTMLElement, lifetime: Lifetime): Promise<unknown> {
  return new Promise((resolve): void => {
    const giveUp = (): void => resolve(undefined);
    document.fonts.load(`16px ${getComputedStyle(container).fontFamily}`).then(resolve, giveUp);
    lifetime.add(after(FONT_WAIT_MS, giveUp));
    lifetime.add(giveUp);
  });
}
