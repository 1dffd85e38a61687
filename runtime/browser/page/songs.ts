// Gives each screen that plays a song its clock. The clock's code is downloaded only for such a screen.

import { type Undo, undoAll } from '../../driver/events.ts';
import { element } from '../dom/elements.ts';
import type { Page } from './page.ts';

type Parts = Pick<Page, 'container' | 'controls' | 'driver' | 'loop' | 'sound' | 'status'>;

/** Call `start` when a screen with a song has been entered. The song ends when the screen does. */
export function playSongs(page: Parts): { start(): Promise<void>; stop: Undo } {
  const { container, controls, driver, loop, sound, status } = page;
  const counter = element('div', { className: 'gameflag-count' });
  container.append(counter);
  let endSong: Undo | undefined;

  function showCount(count: string): void {
    if (count !== counter.textContent) counter.textContent = count;
  }

  async function start(): Promise<void> {
    const { song } = driver.visit!;
    const { speakers } = sound;
    if (!song || !speakers) return;
    const [{ createSongClock }] = await Promise.all([
      import('./song-clock.ts'),
      speakers.decoded(song.sound),
    ]);
    const clock = createSongClock({ speakers, controls, status, showCount }, song);
    endSong = undoAll(loop.followSong(clock), clock.stop);
  }

  function stopSong(): void {
    endSong?.();
    endSong = undefined;
  }

  return { start, stop: undoAll(() => counter.remove(), driver.on('departure', stopSong), stopSong) };
}
