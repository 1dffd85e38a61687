import type { Undo } from '../driver/events.ts';
import { freshArray } from '../flags/fresh-array.ts';
import type { Project } from '../project/project.ts';
import type { SaveStore } from '../runner/save-store.ts';
import { listenToKeyboard } from './devices/keyboard.ts';
import { listenToPointers } from './devices/pointers.ts';
import { Lifetime } from './dom/lifetime.ts';
import { connectExtras } from './extras.ts';
import { waitForFont } from './page/fonts.ts';
import { createPage, type FirstPage } from './page/page.ts';
import { takeCarried } from './recovery/carried.ts';

export interface MountedGame {
  /** Autosaves, stops the game, and leaves the container and the page as they were before `mount`. */
  dispose(): void;
}

/** What the dev server adds to a project: it attaches its tools, and starts the game in its own way. */
export type DevTools = (page: FirstPage) => { start(gameflag: Int32Array): Promise<unknown>; undo: Undo };

async function start(
  container: HTMLElement,
  project: Project & { devTools?: DevTools },
  store: SaveStore | undefined,
  lifetime: Lifetime,
): Promise<void> {
  if (project.whenComplete) await project.whenComplete;
  const page = await createPage(container, project, store, lifetime);
  if (!page) return;
  const { controls, driver, painter, player } = page;
  for (const subscribe of [listenToKeyboard, listenToPointers]) lifetime.add(subscribe(page));
  const extras = connectExtras(page, lifetime);

  const [carried] = await Promise.all([
    takeCarried(project, store),
    player.read(),
    waitForFont(container, lifetime),
  ]);
  if (lifetime.isOver) return;
  controls.rebind(player.settings.bindings);
  container.lang = player.language;
  const first = carried ?? { gameflag: freshArray(project.flags, Math.random() * 2 ** 32) };
  const dev = project.devTools?.(page);
  lifetime.add(dev?.undo);
  await (dev ? dev.start(first.gameflag) : driver.load(first, player.handOver()));
  if (lifetime.isOver) return;
  painter.paint();
  extras.fetch();
}

/**
 * Plays a game in `container`, as large as fits. Resolves once the first screen has started, or the error
 * page says why it could not. The promise has `dispose` too, for a page that is left before then.
 */
export function mount(
  container: HTMLElement,
  project: Project,
  options: { saves?: SaveStore } = {},
  // With `void`, code that was written for a `Promise<void>` still compiles.
): Promise<MountedGame & void> & MountedGame {
  const lifetime = new Lifetime();
  const game = { dispose: () => lifetime.end() } as MountedGame & void;
  return Object.assign(
    start(container, project, options.saves, lifetime).then(() => game),
    game,
  );
}
