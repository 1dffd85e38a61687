import { element } from './dom.ts';
import type { Session } from './session.ts';

const DOWNLOAD_LIFE_MS = 60_000;

export function download(session: Session, name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: `${session.runner.project.game.id}-${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

export async function downloadReplay(session: Session): Promise<void> {
  download(session, 'replay', (await session.store!.slots()).replayFile(session.runner));
}
