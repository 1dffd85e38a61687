import { type Undo, undoAll } from '../../driver/events.ts';
import { after } from '../dom/lifetime.ts';
import type { Page } from './page.ts';

/** Two seconds into a screen, its own files have long arrived. */
const PREFETCH_AT_TICK = 120;

function whenIdle(task: () => void): Undo {
  if (!window.requestIdleCallback) return after(0, task);
  const request = requestIdleCallback(task);
  return () => cancelIdleCallback(request);
}

/**
 * Downloads the screens that are likely to come next, and whatever `more` asks for. By the time that they
 * are needed, the player may be offline, or the site redeployed.
 */
export function prefetchWhenIdle({ driver }: Pick<Page, 'driver'>, more: () => unknown[]): Undo {
  let fetchedFor: unknown;
  let cancel: Undo | undefined;
  function consider(): void {
    const { visit, project } = driver;
    if (visit === fetchedFor || visit!.recording.ticks < PREFETCH_AT_TICK) return;
    fetchedFor = visit;
    const { next = [] } = project.screens[visit!.screen];
    cancel?.();
    cancel = whenIdle(() =>
      Promise.allSettled([...next.map((name) => project.screens[name].load()), ...more()]),
    );
  }
  return undoAll(driver.on('frame', consider), () => cancel?.());
}
