import { ease, type Graphics, sin, type Steps, type Text, tween, wait } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { Field } from './world.ts';

interface Words {
  ending: Text;
  text: Text;
  picture?: string;
}

export interface ClosingCard {
  /** Fades in, and waits for the player. */
  show(words: Words): Steps;
  draw(g: Graphics): void;
}

const THE_END = { en: 'THE END', ja: 'おしまい' };
/** Long enough that a player who is hurrying through the last lines does not dismiss it unseen. */
const FADE_FRAMES = 75;
const TEXT_WIDTH = 480;

export function createClosingCard({ input, localize }: Field): ClosingCard {
  const shown = { backdrop: 0, words: 0 };
  let card: Words | undefined;

  return {
    *show(words): Steps {
      card = words;
      yield* tween(shown, { backdrop: 1 }, FADE_FRAMES, ease.linear);
      yield* tween(shown, { words: 1 }, FADE_FRAMES, ease.linear);
      yield* wait(() => input.pressed('confirm') || input.pointer.pressed);
    },
    draw(g): void {
      if (!card) return;
      const middle = g.width / 2;
      const centred = { align: 'center', alpha: shown.words } as const;
      g.rect(0, 0, g.width, g.height, palette.night, { alpha: shown.backdrop });
      if (card.picture) g.sprite(card.picture, middle, 72 + 2 * sin(g.time * 2), { alpha: shown.words });
      g.text(localize(card.ending), middle, 118, { ...centred, size: 32, color: palette.gold });
      g.text(localize(card.text), middle, 172, {
        ...centred,
        width: TEXT_WIDTH,
        lineHeight: 24,
        color: palette.white,
      });
      g.text(THE_END, middle, g.height - 52, { ...centred, color: palette.sky });
      g.announce(`${localize(card.ending)}: ${localize(card.text)}`);
    },
  };
}
