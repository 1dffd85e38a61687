import { ease, type Graphics, type Steps, type Text, tween, wait } from 'gameflag';
import { drawFitted } from '../_shared/fitted-text.ts';
import { drawPanel } from '../_shared/look.ts';
import { createPrompts } from '../_shared/prompts.ts';
import type { Field } from './context.ts';

interface Words {
  ending: Text;
  text: Text;
  picture?: string;
}

export interface ClosingCard {
  /** The player has read it and gone on. */
  readonly isClosed: boolean;
  /** Fades in, and waits for the player. */
  show(words: Words): Steps;
  draw(g: Graphics): void;
}

/** Long enough that a player who is hurrying through the last lines does not dismiss it unseen. */
const FADE_FRAMES = 75;
/** How far the map darkens. It stays in sight, behind the card. */
const DUSK = 0.6;
const WIDEST_PANEL = 528;
const PADDING = 24;
/** From the panel's top to its text, and from the end of its text to its foot. */
const HEAD = 102;
const FOOT = 54;
/** The side of the frame for a portrait, which straddles the panel's top edge. */
const FRAME = 76;

export function createClosingCard(context: Field): ClosingCard {
  const { input, localize } = context;
  const { look, words: usual } = context.tables;
  const { colors } = look;
  const shown = { backdrop: 0, words: 0 };
  const prompts = createPrompts(context, { confirm: usual.toTitle }, colors);
  let card: Words | undefined;
  let isClosed = false;

  return {
    get isClosed(): boolean {
      return isClosed;
    },
    *show(words): Steps {
      card = words;
      yield* tween(shown, { backdrop: 1 }, FADE_FRAMES, ease.linear);
      yield* tween(shown, { words: 1 }, FADE_FRAMES, ease.linear);
      yield* wait(() => input.pressed('confirm') || input.pointer.pressed);
      isClosed = true;
    },
    draw(g): void {
      if (!card) return;
      const middle = g.width / 2;
      const alpha = shown.words;
      const centred = { align: 'center', alpha } as const;
      g.rect(0, 0, g.width, g.height, colors.background, { alpha: DUSK * shown.backdrop });
      const width = Math.min(WIDEST_PANEL, g.width - 16);
      const body = { ...centred, width: width - 2 * PADDING, lineHeight: 24, color: colors.text };
      const height = HEAD + g.measure(localize(card.text), body).height + FOOT;
      const top = Math.round((g.height - height) / 2) - 4;
      drawPanel(g, look, { x: middle - width / 2, y: top, width, height }, alpha);
      if (card.picture) {
        drawPanel(g, look, { x: middle - FRAME / 2, y: top - FRAME / 2, width: FRAME, height: FRAME }, alpha);
        g.sprite(card.picture, middle, top, { alpha });
      }
      drawFitted(g, localize(card.ending), middle, top + 50, body.width, {
        ...centred,
        size: 32,
        color: colors.accent,
      });
      g.text(localize(card.text), middle, top + HEAD, body);
      g.text(localize(usual.theEnd), middle, top + height - 36, { ...centred, color: colors.points });
      // A tap anywhere goes on, so the touch controls have nothing to do here.
      g.tapTarget({ x: middle - width / 2, y: top, width, height });
      if (alpha === 1) prompts.draw(g);
      g.announce(`${localize(card.ending)}: ${localize(card.text)}`);
    },
  };
}
