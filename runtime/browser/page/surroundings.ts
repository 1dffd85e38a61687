// Keeps the game told of the picture's shape, of touch, of the text options, and of the date.

import { type Undo, undoAll } from '../../driver/events.ts';
import { textOptionBits } from '../../input/text-options.ts';
import { viewportBits } from '../../input/viewport.ts';
import { addStyles, element } from '../dom/elements.ts';
import type { Page } from './page.ts';

const STYLES = `
.gameflag-turn { position: absolute; inset: 16% 24px auto; text-align: center; opacity: .8; pointer-events: none }`;

type Parts = Pick<Page, 'container' | 'controls' | 'driver' | 'loop' | 'player' | 'view' | 'words'>;

export function followSurroundings({ container, controls, driver, loop, player, view, words }: Parts): Undo {
  const hint = element('p', { className: 'gameflag-turn', hidden: true });
  let told = { bits: -1, second: 0 };

  /** A wide picture on an upright phone leaves an empty bar above it, and the hint goes there. */
  function showHint(): void {
    const { viewport } = driver.visit!;
    const { width, height } = view.room;
    const isStrip =
      viewport.isTouch && height > width && viewport.height / viewport.width < height / width / 2;
    const text = isStrip ? words.say('Turn your phone sideways for a larger picture.') : '';
    if (text !== hint.textContent) Object.assign(hint, { textContent: text, hidden: !isStrip });
  }

  function refresh(): void {
    const { textSpeed, textSize } = player.settings;
    const bits = viewportBits(view.room, controls.device === 'touch') | textOptionBits(textSpeed, textSize);
    const second = '$seconds' in driver.flags ? Math.floor(Date.now() / 1000) : 0;
    if (bits !== told.bits || second !== told.second) {
      told = { bits, second };
      player.setViewport(bits);
    }
    if (driver.visit) showHint();
  }

  container.append(hint);
  return undoAll(addStyles(STYLES), () => hint.remove(), loop.on('before', refresh));
}
