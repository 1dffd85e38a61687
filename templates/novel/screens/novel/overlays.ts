// What a command can put over the story until the player answers: the name entry, and an ending's card.

import {
  type Area,
  createNameEntry,
  type Graphics,
  type ScreenContext,
  type Steps,
  type Text,
  wait,
} from 'gameflag';
import { type Card, drawCard } from '../_shared/endings.ts';
import { drawLabel, type Style } from '../_shared/style.ts';

export const NAME_LENGTH = 12;
const CARD_FADE_FRAMES = 60;
const HURRY_FRAMES = 24;
const QUESTION_HEIGHT = 34;

export interface Overlays {
  askName(question: Text, ok: Text, offered: string): Steps<string>;
  /** The card stays up afterwards, for the fade to the title. */
  showCard(card: Card): Steps;
  draw(g: Graphics): void;
}

export function createOverlays(context: ScreenContext, style: Style): Overlays {
  const { viewport, input, localize, frame } = context;
  let drawOpen: ((g: Graphics) => void) | undefined;

  /** High up, because a phone's keyboard covers the lower half. */
  function nameArea(): Area {
    const height = viewport.isTouch ? 2 * Math.max(44, viewport.minTarget) + 30 : 230;
    return { x: viewport.width / 2 - 170, y: viewport.isUpright ? 96 : 88, width: 340, height };
  }

  return {
    *askName(label, ok, value) {
      const entry = createNameEntry(
        context,
        { area: nameArea, length: NAME_LENGTH, label, ok, value },
        { ...style, opacity: 1 },
      );
      drawOpen = (g) => {
        const { x, y, width } = nameArea();
        g.rect(x, y - QUESTION_HEIGHT, width, QUESTION_HEIGHT, style.background);
        const middle = { x: x + width / 2, y: y - QUESTION_HEIGHT / 2, width: width - 20 };
        drawLabel(g, localize(label), middle, { size: 17, color: style.accent });
        entry.draw(g);
      };
      // A player who is hurrying through the lines with Enter must not accept the offered name unseen.
      let quietFrom = frame();
      for (;;) {
        yield;
        if (entry.update() !== 'done') continue;
        if (entry.value !== value || frame() - quietFrom > HURRY_FRAMES) break;
        quietFrom = frame();
      }
      drawOpen = undefined;
      return entry.value;
    },
    *showCard(card) {
      const start = frame();
      drawOpen = (g) => drawCard(g, style, card, Math.min(1, (frame() - start) / CARD_FADE_FRAMES));
      yield* wait(CARD_FADE_FRAMES * 1.5);
      yield* wait(() => input.pressed('confirm') || input.pointer.pressed);
    },
    draw: (g) => drawOpen?.(g),
  };
}
