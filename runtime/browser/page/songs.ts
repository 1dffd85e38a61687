// Gives each screen that plays a song its clock. The clock's code is downloaded only for such a screen.

import type { Driver } from '../../driver/driver.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { SoundOutput } from '../sound/sound-output.ts';
import type { Controls } from './controls.ts';
import type { Overlay } from './overlay.ts';
import type { SongClock } from './song-clock.ts';
import type { Status } from './status.ts';

export interface SongPlayer {
  /** Call in every display frame. Returns true while the game has to stand still for the song. */
  follow(now: number, isRunning: boolean): boolean;
  /** Milliseconds into the song at this display frame, if one is playing. */
  elapsed(): number | undefined;
  stop: Undo;
}

export function playSongs(parts: {
  driver: Driver;
  status: Status;
  controls: Controls;
  overlay: Overlay;
  sound: SoundOutput;
}): SongPlayer {
  const { driver, sound } = parts;
  let clock: SongClock | undefined;

  async function startClock(): Promise<void> {
    const { song } = driver.visit!;
    const { speakers } = sound;
    if (!song || !speakers) return;
    const [{ createSongClock }] = await Promise.all([
      import('./song-clock.ts'),
      speakers.decoded(song.sound),
    ]);
    clock = createSongClock({ ...parts, speakers }, song);
  }

  function stopClock(): void {
    clock?.stop();
    clock = undefined;
  }

  return {
    follow: (now, isRunning) => clock?.follow(now, isRunning) ?? false,
    elapsed: () => clock?.elapsed(),
    stop: undoAll(driver.on('departure', stopClock), driver.on('entry', startClock), stopClock),
  };
}
