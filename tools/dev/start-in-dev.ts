// Runs in the browser, and only under the dev server.

import type { Session } from '../../runtime/browser/session.ts';
import { writeTypedFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import { aimAt, placeNamed } from '../../runtime/runner/places.ts';

/** `?screen=anchor&stage=02-reef&score=500` opens that screen with those flags. */
export async function startInDev(session: Session, gameflag: Int32Array): Promise<void> {
  const { project } = session.runner;
  const { screen, stage, ...flags } = Object.fromEntries(new URLSearchParams(location.search));
  try {
    if (screen) aimAt(gameflag, placeNamed(project, screen, stage));
    for (const [path, typed] of Object.entries(flags))
      writeTypedFlag(viewFlags(gameflag, project.flags), path, typed);
  } catch (error) {
    session.overlay.notify(`In the address: ${(error as Error).message}`);
  }
  await session.start({ gameflag });
}
