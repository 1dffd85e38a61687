// What the player's presses do around the game: open the menu, and end a pause.

import { type Undo, undoAll } from '../../driver/events.ts';
import { element } from '../dom/elements.ts';
import { listen } from '../dom/lifetime.ts';
import type { Page } from './page.ts';

type Parts = Pick<Page, 'container' | 'controls' | 'overlay' | 'status' | 'view' | 'words'>;

export function handlePausing({ container, controls, overlay, status, view, words }: Parts): Undo {
  function endPause(): void {
    if (status.state === 'paused' && !view.isLost) status.resume();
  }

  function keepFromGame(action: string): boolean {
    const { state } = status;
    if (action === 'menu' && (state === 'playing' || state === 'paused')) status.openMenu();
    else endPause();
    return state !== 'playing' || action === 'menu';
  }

  function showPauseCard(): Undo {
    const title = element('h2', {}, words.say('Paused'));
    const advice = words.say(controls.device === 'touch' ? 'Tap to go on.' : 'Press a key or tap to go on.');
    return overlay.cover(title, element('p', {}, advice)).close;
  }

  return undoAll(
    controls.intercept(keepFromGame),
    listen(container, 'click', endPause),
    status.during('paused', showPauseCard),
  );
}
