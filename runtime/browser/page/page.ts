// The parts that every game has in its page from the first frame. Each owns its own state, and offers methods
// and events. Whatever else the host does is a subscriber, which picks the parts that it needs from here.

import { Driver } from '../../driver/driver.ts';
import { viewportBits } from '../../input/viewport.ts';
import type { Project } from '../../project/project.ts';
import type { SaveStore } from '../../runner/save-store.ts';
import type { Lifetime } from '../dom/lifetime.ts';
import { createView, type View } from '../picture/view.ts';
import { SoundOutput } from '../sound/sound-output.ts';
import type { Words } from '../words/words.ts';
import { createBrowserHost } from './browser-host.ts';
import { prepareContainer, showStatusOn } from './container.ts';
import { Controls } from './controls.ts';
import type { Cover } from './cover.ts';
import { FrameLoop } from './frame-loop.ts';
import { createOverlay, type Overlay } from './overlay.ts';
import { Painter } from './painter.ts';
import { Player } from './player.ts';
import { Status } from './status.ts';

export interface FirstPage {
  readonly container: HTMLElement;
  readonly driver: Driver;
  readonly status: Status;
  readonly controls: Controls;
  readonly loop: FrameLoop;
  readonly view: View;
  readonly painter: Painter;
  readonly overlay: Overlay;
  readonly sound: SoundOutput;
  readonly player: Player;
  readonly store: SaveStore | undefined;
}

/** With what `after-first-frame.ts` adds. */
export interface Page extends FirstPage {
  readonly overlay: Overlay & { cover: Cover };
  readonly words: Words;
}

/** Resolves to undefined if the game was disposed of meanwhile. */
export async function createPage(
  container: HTMLElement,
  project: Project,
  store: SaveStore | undefined,
  lifetime: Lifetime,
): Promise<FirstPage | undefined> {
  lifetime.add(() => store?.close());
  lifetime.add(prepareContainer(container, project.game));
  const overlay = createOverlay(container);
  lifetime.add(overlay.remove);
  const view = await createView(container, project.game.smooth);
  lifetime.add(view.remove);
  if (lifetime.isOver) return undefined;

  const controls = new Controls(project.actions);
  if (matchMedia('(pointer: coarse)').matches) controls.useDevice('touch');
  const player = new Player(project, store);
  player.setViewport(viewportBits(view.room, controls.device === 'touch'));
  const sound = new SoundOutput(() => player.settings);
  const driver = new Driver(project, createBrowserHost(sound, overlay.showProgress), {
    onProgress(share): Promise<void> {
      overlay.showProgress(share);
      return new Promise((resolve) => setTimeout(resolve));
    },
  });
  const status = new Status(driver);
  const painter = new Painter({ container, driver, status, view, overlay, controls, player });
  const loop = new FrameLoop({ driver, status, controls, view, painter });

  // These stay subscribed for as long as the driver lives: a load may still end after `dispose`.
  driver.on('failure', ({ error }): void => {
    console.error(error);
    sound.playMusic(undefined);
  });
  controls.on('press', () => sound.unlock());
  status.on('change', (state): void => {
    controls.dropPresses();
    sound.setPaused(state === 'paused');
  });

  const page = {
    container,
    driver,
    status,
    controls,
    loop,
    view,
    painter,
    overlay,
    sound,
    player,
    store,
  };
  for (const undo of [() => sound.close(), showStatusOn(page), painter.follow()]) lifetime.add(undo);
  lifetime.add(loop.start());
  return page;
}
