// The offer to sign. It opens on a list and not on the field, since the key that confirmed the last screen is
// also a letter, and the player may still be pressing it.

import {
  type Area,
  type BoxContext,
  type BoxStyle,
  createList,
  createNameEntry,
  type Graphics,
  type NameEntry,
  type ScreenContext,
} from 'gameflag';
import { boxStyle } from '../_shared/box-style.ts';
import { groupDigits } from '../_shared/digits.ts';
import { palette } from '../_shared/palette.ts';
import { panelOf } from './layout.ts';
import { words } from './words.ts';

export const INITIALS_LENGTH = 3;

const NEWS_HEIGHT = 84;
const CAPTION_HEIGHT = 38;
const GAP = 4;
const style: BoxStyle = { ...boxStyle, sounds: { move: 'move', confirm: 'confirm', cancel: 'cancel' } };

export interface Offer {
  score: number;
  rank(): number;
  lastInitials: string;
  sign(initials: string): void;
  decline(): void;
}

export function createSigning(
  context: BoxContext & Pick<ScreenContext, 'viewport'>,
  offer: Offer,
): { update(): void; draw(g: Graphics): void } {
  const { viewport, localize } = context;
  const textSize = (): number => Math.max(16, viewport.minText);

  function under(heading: number, height: number): Area {
    const panel = panelOf(viewport);
    return { ...panel, y: panel.y + heading + GAP, height };
  }

  const choices = createList(
    context,
    {
      area: () => under(NEWS_HEIGHT, 3 * Math.max(22, viewport.minTarget) + 20),
      rows: () => [
        { label: localize(words.signAs, { name: { literal: offer.lastInitials } }) },
        { label: words.change },
      ],
      back: words.decline,
    },
    style,
  );
  let entry: NameEntry | undefined;

  function openEntry(): NameEntry {
    return createNameEntry(
      context,
      {
        area: () => under(CAPTION_HEIGHT, viewport.isTouch ? 2 * viewport.minTarget + 44 : 192),
        length: INITIALS_LENGTH,
        upperCase: true,
        value: offer.lastInitials,
        label: words.initials,
        ok: words.sign,
        cancel: words.back,
      },
      style,
    );
  }

  return {
    update(): void {
      if (entry) {
        const outcome = entry.update();
        if (outcome === 'done') offer.sign(entry.value);
        else if (outcome === 'cancel') entry = undefined;
        return;
      }
      const chosen = choices.update();
      if (chosen === 0) offer.sign(offer.lastInitials);
      else if (chosen === 1) entry = openEntry();
      else if (chosen === 'cancel') offer.decline();
    },
    draw(g): void {
      const { x, y, width } = panelOf(viewport);
      const line = { size: textSize(), align: 'center', color: palette.white } as const;
      g.nineSlice('panel', x, y, width, entry ? CAPTION_HEIGHT : NEWS_HEIGHT);
      if (entry) {
        g.text(viewport.isTouch ? words.tapToType : words.initials, g.width / 2, y + 10, line);
        return entry.draw(g);
      }
      const news = localize(words.rank, { rank: offer.rank() });
      g.text(news, g.width / 2, y + 14, line);
      g.text(groupDigits(offer.score), g.width / 2, y + 36, {
        ...line,
        size: 32,
        color: palette.lemon,
        shadow: palette.ink,
      });
      g.announce(news);
      choices.draw(g);
    },
  };
}
