// What a game changes about the element that it was given.

import type { Driver } from '../../driver/driver.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { Overlay } from './overlay.ts';
import type { Status } from './status.ts';

export function prepareContainer(container: HTMLElement, size: { width: number; height: number }): Undo {
  const { style, classList, dataset } = container;
  const { aspectRatio } = style;
  const lang = container.getAttribute('lang');
  classList.add('gameflag');
  if (container.clientHeight === 0) style.aspectRatio = `${size.width}/${size.height}`;
  return (): void => {
    if (document.fullscreenElement === container) void document.exitFullscreen();
    classList.remove('gameflag');
    style.aspectRatio = aspectRatio;
    for (const name of ['screen', 'stage', 'state']) delete dataset[name];
    for (const name of ['class', 'style']) if (!container.getAttribute(name)) container.removeAttribute(name);
    if (lang === null) container.removeAttribute('lang');
    else container.lang = lang;
  };
}

/** Keeps `data-screen`, `data-stage`, `data-state` and the progress bar up to date. */
export function showStatusOn(page: {
  container: HTMLElement;
  driver: Driver;
  status: Status;
  overlay: Overlay;
}): Undo {
  const { container, driver, status, overlay } = page;
  const { dataset } = container;
  dataset.state = status.state;
  return undoAll(
    status.on('change', (state) => (dataset.state = state)),
    status.during('loading', overlay.showProgressBar),
    driver.on('entry', (): void => {
      dataset.screen = driver.visit!.screen;
      dataset.stage = driver.visit!.stage;
    }),
  );
}
