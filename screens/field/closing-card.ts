import { ease, type Graphics, type Steps, type Text, tween, wait } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { createPrompts } from '../_shared/prompts.ts';
import type { Field } from './context.ts';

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
/** How far the map darkens. It stays in sight, behind the card. */
const DUSK = 0.6;
const PANEL = { y: 62, width: 528, height: 252 };
/** The side of the frame for a portrait, which straddles the panel's top edge. */
const FRAME = 76;
const TEXT_WIDTH = 480;

export function createClosingCard(context: Field): ClosingCard {
  const { input, localize } = context;
  const shown = { backdrop: 0, words: 0 };
  const prompts = createPrompts(context, { confirm: { en: 'Title', ja: 'タイトル' } });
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
      const alpha = shown.words;
      const centred = { align: 'center', alpha } as const;
      g.rect(0, 0, g.width, g.height, palette.night, { alpha: DUSK * shown.backdrop });
      g.nineSlice('panel', middle - PANEL.width / 2, PANEL.y, PANEL.width, PANEL.height, alpha);
      if (card.picture) {
        g.nineSlice('panel', middle - FRAME / 2, PANEL.y - FRAME / 2, FRAME, FRAME, alpha);
        g.sprite(card.picture, middle, PANEL.y, { alpha });
      }
      g.text(localize(card.ending), middle, 112, { ...centred, size: 32, color: palette.gold });
      g.text(localize(card.text), middle, 164, {
        ...centred,
        width: TEXT_WIDTH,
        lineHeight: 24,
        color: palette.white,
      });
      g.text(THE_END, middle, 278, { ...centred, color: palette.sky });
      if (alpha === 1) prompts.draw(g);
      g.announce(`${localize(card.ending)}: ${localize(card.text)}`);
    },
  };
}
