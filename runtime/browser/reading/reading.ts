// What the host does for a reader. The rules are in `runtime/reading/`; this connects them to a page.

import { type Undo, undoAll } from '../../driver/events.ts';
import { History } from '../../reading/history.ts';
import { Pace } from '../../reading/pace.ts';
import { ReadLines } from '../../reading/read-lines.ts';
import type { PictureMarks } from '../devices/picture-marks.ts';
import type { Page } from '../page/page.ts';
import { addBar } from './bar.ts';
import { listenForCommands } from './command-keys.ts';
import type { Command } from './commands.ts';
import { storeReadLines } from './store-read-lines.ts';
import { Voices } from './voices.ts';

export interface Reading {
  readonly history: History;
  readonly voices: Voices;
  /** A gamepad's button has gone down. */
  pressButton(code: string): void;
  stop: Undo;
}

export function startReading(page: Page, marks: PictureMarks): Reading {
  const { controls, driver, overlay, player, status, store, words } = page;
  const read = new ReadLines();
  const history = new History(driver);
  const pace: Pace = new Pace({
    driver,
    read,
    settings: () => player.settings,
    isSpeaking: () => voices.isSpeaking,
  });
  const voices = new Voices(page, () => pace.mode === 'skip');

  function isAvailable(command: Command): boolean {
    if (command === 'back') return history.previous('line') !== undefined;
    return command !== 'skip' || pace.mode === 'skip' || pace.canSkip;
  }

  function toggleSkip(): void {
    if (!isAvailable('skip') && !driver.visit!.shownLine?.answers)
      overlay.notify(words.say('Skip passes only text that you have read. Options can change that.'));
    else pace.setMode(pace.mode === 'skip' ? undefined : 'skip');
  }

  function carryOut(command: Command): boolean {
    if (status.state !== 'playing' || status.isHeld) return false;
    const isReading = driver.visit!.shownLine !== undefined || pace.mode === 'skip';
    if (command === 'back' || command === 'choice') {
      const line = history.previous(command === 'back' ? 'line' : 'choice');
      void history.returnTo(line);
      return isReading || line !== undefined;
    }
    // Otherwise the key may be a letter of a name.
    if (!isReading) return false;
    if (command === 'skip') toggleSkip();
    if (command === 'auto') pace.setMode(pace.mode === 'auto' ? undefined : 'auto');
    if (command === 'forward') pace.stepForward();
    if (command === 'log') status.openMenu({ tab: 'log' });
    return true;
  }

  const commands = listenForCommands(page, carryOut);
  const stopSkipping = (): void => void (pace.mode === 'skip' && pace.setMode(undefined));
  return {
    history,
    voices,
    pressButton: commands.pressButton,
    stop: undoAll(
      history.stop,
      pace.stop,
      voices.stop,
      commands.stop,
      store && storeReadLines(page, store, read),
      addBar(page, marks, { pace, isAvailable, carryOut }),
      controls.on('press', stopSkipping),
      controls.on('row', (row): void => {
        pace.beforeUpdate(row);
        history.beforeUpdate(row);
      }),
    ),
  };
}
