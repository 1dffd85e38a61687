// Runs in the browser, and only under the dev server.

import type { ViteHotContext } from 'vite/types/hot.d.ts';
import { element } from '../../runtime/browser/dom/elements.ts';
import type { DevTools } from '../../runtime/browser/mount.ts';
import { noticeChanges } from '../../runtime/browser/page/notice-changes.ts';
import type { FirstPage } from '../../runtime/browser/page/page.ts';
import { type Undo, undoAll } from '../../runtime/driver/events.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import { withOwnCells } from '../../runtime/flags/fresh-array.ts';
import { writeTypedFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import { aimAt, placeNamed } from '../../runtime/project/places.ts';
import type { Project } from '../../runtime/project/project.ts';
import { createHotSwap, resumeAfterReload } from './hot-swap.ts';
import { handToEditor, IS_EDITING } from './live-game.ts';
import { locateErrors } from './locate-errors.ts';
import { type Checked, CHECKED, EDITED, HELLO, onMessage } from './messages.ts';
import { addPanel } from './panel.ts';
import { announceStarts } from './screen-starts.ts';
import { TimeTravel } from './time-travel.ts';

/** `?screen=anchor&stage=02-reef&score=500` opens that screen with those flags. */
function followAddress(
  { driver: { project }, overlay }: Pick<FirstPage, 'driver' | 'overlay'>,
  gameflag: Int32Array,
): void {
  const { screen, stage, ...flags } = Object.fromEntries(new URLSearchParams(location.search));
  try {
    if (screen) aimAt(gameflag, placeNamed(project, screen, stage));
    for (const [path, typed] of Object.entries(flags))
      writeTypedFlag(viewFlags(gameflag, project.flags), path, typed);
  } catch (error) {
    overlay.notify(`In the address: ${(error as Error).message}`);
  }
}

/** What `gameflag check` finds, unless the error page is already saying it. */
function showFaults({ driver }: Pick<FirstPage, 'driver'>, hot: ViteHotContext): Undo {
  const banner = document.body.appendChild(
    element('pre', { className: 'gameflag-dev-faults', role: 'alert' }),
  );
  let found: string[] = [];
  function refresh(): void {
    const onErrorPage = String(driver.failure?.error ?? '');
    banner.textContent = found.filter((text) => !onErrorPage.includes(text)).join('\n');
  }
  const stopListening = onMessage(hot, CHECKED, ({ faults }: Checked): void => {
    found = faults.filter((fault) => !fault.isWarning).map(formatFault);
    refresh();
  });
  hot.send(HELLO);
  return undoAll(() => banner.remove(), stopListening, driver.on('status', refresh));
}

export function devTools(project: Project, manifestUrl: string): DevTools {
  // This module's own, because the manifest's listeners are dropped each time that it is imported again.
  const hot = (import.meta as ImportMeta & { hot: ViteHotContext }).hot;
  if (IS_EDITING) announceStarts(project);
  return (page) => {
    const { driver, player } = page;
    const time = new TimeTravel(page);
    const swap = createHotSwap(page, time, manifestUrl);
    const undo = undoAll(locateErrors(page, hot), time.letPressesTakeOver());
    if (IS_EDITING) return { undo, start: () => handToEditor({ page, time, swap }) };
    return {
      undo: undoAll(undo, addPanel(page, time), showFaults(page, hot), onMessage(hot, EDITED, swap)),
      async start(fresh): Promise<void> {
        if (await resumeAfterReload(page, time)) return;
        const gameflag = withOwnCells(fresh, player.handOver());
        followAddress(page, gameflag);
        noticeChanges(player, gameflag);
        await driver.load({ gameflag }, player.handOver());
      },
    };
  };
}
