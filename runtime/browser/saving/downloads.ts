import type { GameState } from '../../runner/runner.ts';
import type { SaveStore } from '../../runner/save-store.ts';
import { element } from '../dom/elements.ts';

const DOWNLOAD_LIFE_MS = 60_000;

export function download({ project }: GameState, name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  element('a', { href, download: `${project.game.id}-${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

export async function downloadReplay(game: GameState, store: SaveStore): Promise<void> {
  download(game, 'replay', (await store.slots()).replayFile(game));
}
