// Runs in the browser, and only under the dev server.

import type { ViteHotContext } from 'vite/types/hot.d.ts';
import { withOwnCells } from '../../runtime/flags/fresh-array.ts';
import { element } from '../../runtime/browser/dom.ts';
import type { DevStart } from '../../runtime/browser/mount.ts';
import type { Session } from '../../runtime/browser/session.ts';
import { writeTypedFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import { aimAt, placeNamed } from '../../runtime/project/places.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import { createHotSwap, resumeAfterReload } from './hot-swap.ts';
import { type Checked, CHECKED, EDITED, HELLO } from './messages.ts';
import { addPanel } from './panel.ts';
import { TimeTravel } from './time-travel.ts';

/** `?screen=anchor&stage=02-reef&score=500` opens that screen with those flags. */
function followAddress(session: Session, gameflag: Int32Array): void {
  const { project } = session.runner;
  const { screen, stage, ...flags } = Object.fromEntries(new URLSearchParams(location.search));
  try {
    if (screen) aimAt(gameflag, placeNamed(project, screen, stage));
    for (const [path, typed] of Object.entries(flags))
      writeTypedFlag(viewFlags(gameflag, project.flags), path, typed);
  } catch (error) {
    session.overlay.notify(`In the address: ${(error as Error).message}`);
  }
}

/** What `gameflag check` finds, unless the error page is already saying it. */
function showFaults(session: Session, hot: ViteHotContext): void {
  const banner = document.body.appendChild(
    element('pre', { className: 'gameflag-dev-faults', role: 'alert' }),
  );
  let found: string[] = [];
  function refresh(): void {
    const onErrorPage = String(session.failure?.error ?? '');
    banner.textContent = found.filter((text) => !onErrorPage.includes(text)).join('\n');
  }
  hot.on(CHECKED, ({ faults }: Checked): void => {
    found = faults.filter((fault) => !fault.isWarning).map(formatFault);
    refresh();
  });
  new MutationObserver(refresh).observe(session.container, { attributeFilter: ['data-state'] });
  hot.send(HELLO);
}

export function devStart(manifestUrl: string): DevStart {
  // This module's own, because the manifest's listeners are dropped each time that it is imported again.
  const hot = (import.meta as ImportMeta & { hot: ViteHotContext }).hot;
  return async (session, fresh): Promise<void> => {
    const time = new TimeTravel(session);
    addPanel(session, time);
    showFaults(session, hot);
    hot.on(EDITED, createHotSwap(session, time, manifestUrl));
    if (await resumeAfterReload(session, time)) return;
    const gameflag = withOwnCells(fresh, session.player.handOver());
    followAddress(session, gameflag);
    session.player.notice(gameflag);
    await session.start(gameflag);
  };
}
