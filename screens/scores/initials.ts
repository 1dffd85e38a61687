// Three letters and an OK button, worked by typing, by the arrows or by the pointer.

import { type Area, clamp, contains, createKeyRepeat, type Graphics, type ScreenContext } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { watchPointer } from '../_shared/pointing.ts';
import { words } from './words.ts';

export const INITIALS_LENGTH = 3;

const WHEEL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ';
const BACKSPACE = '\b';
/** The cursor's place after the last letter. */
const OK = INITIALS_LENGTH;

const BOX = { x: 208, y: 184, width: 48, height: 56, spacing: 56 };
const ARROW_HEIGHT = 28;

export interface InitialsEntry {
  /** The player has moved or changed a letter, so a screen reader need not repeat the introduction. */
  isBegun(): boolean;
  update(): void;
  draw(g: Graphics): void;
}

function boxAt(place: number): Area {
  return { ...BOX, x: BOX.x + place * BOX.spacing + (place === OK ? 8 : 0) };
}

/** A box with the arrows above and below it. */
function columnAt(place: number): Area {
  const box = boxAt(place);
  return place === OK ? box : { ...box, y: box.y - ARROW_HEIGHT, height: box.height + 2 * ARROW_HEIGHT };
}

export function enterInitials(
  { input, localize, sound }: Pick<ScreenContext, 'input' | 'localize' | 'sound'>,
  start: string,
  submit: (initials: string) => void,
): InitialsEntry {
  const letters = Array.from({ length: INITIALS_LENGTH }, (_, place) => Array.from(start)[place] ?? ' ');
  const places = [...letters.keys(), OK];
  const across = createKeyRepeat(input, ['left', 'right']);
  const wheel = createKeyRepeat(input, ['down', 'up']);
  const pointerStirred = watchPointer(input);
  let cursor = 0;
  let isBegun = false;

  function moveTo(wanted: number): void {
    const place = clamp(wanted, 0, OK);
    if (place !== cursor) sound('move');
    isBegun ||= place !== cursor;
    cursor = place;
  }

  function turnWheel(steps: number): void {
    if (steps === 0 || cursor === OK) return;
    letters[cursor] = WHEEL[(WHEEL.indexOf(letters[cursor]) + steps + WHEEL.length) % WHEEL.length];
    isBegun = true;
    sound('move', { pitch: 1.25 });
  }

  function type(character: string): void {
    across.release();
    wheel.release();
    if (character === BACKSPACE) {
      moveTo(cursor - 1);
      letters[cursor] = ' ';
    } else if (cursor < OK) {
      [letters[cursor]] = character.toUpperCase();
      moveTo(cursor + 1);
    }
  }

  function followPointer(): void {
    const { pointer } = input;
    const place = places.findIndex((each) => contains(columnAt(each), pointer));
    if (place < 0) return;
    moveTo(place);
    if (!pointer.pressed) return;
    if (place === OK) submit(letters.join(''));
    else turnWheel(pointer.y < BOX.y + BOX.height ? 1 : -1);
  }

  return {
    isBegun: (): boolean => isBegun,
    update(): void {
      const typed = input.typed().trim();
      const stirred = pointerStirred();
      // Letter keys are actions too (W is up, Z is confirm), so what is typed must come first.
      // Only on OK, where there is nothing to type into, does Z confirm.
      if (cursor === OK && input.pressed('confirm')) submit(letters.join(''));
      else if (typed) type(typed);
      else if (input.pressed('confirm')) moveTo(cursor + 1);
      else if (input.pressed('cancel')) moveTo(cursor - 1);
      else {
        moveTo(cursor + across.step());
        turnWheel(wheel.step());
        if (stirred) followPointer();
      }
    },
    draw(g): void {
      for (const place of places) {
        const { x, y, width, height } = boxAt(place);
        const middle = x + width / 2;
        const isCursor = place === cursor;
        const color = isCursor ? palette.lemon : palette.white;
        g.rect(x, y, width, height, isCursor ? palette.deep : palette.ink);
        g.rect(x, y, width, height, isCursor ? palette.gold : palette.slate, { thickness: 2 });
        if (place === OK) {
          g.text(words.ok, middle, y + 20, { align: 'center', color });
          continue;
        }
        g.text(letters[place], middle, y + 12, { size: 32, align: 'center', color });
        const arrow = isCursor ? {} : { frame: 0, alpha: 0.35 };
        g.sprite('cursor', middle, y - 12, { ...arrow, rotation: -90 });
        g.sprite('cursor', middle, y + height + 12, { ...arrow, rotation: 90 });
      }
      const hint = cursor === OK ? localize(words.sign, { key: g.binding('confirm') }) : words.typeInitials;
      g.text(hint, 320, 276, { align: 'center', color: palette.silver });
      if (cursor === OK || !isBegun) g.announce(hint);
      if (cursor === OK) return;
      g.announce(
        localize(words.letter, { place: cursor + 1, letter: letters[cursor].trim() || words.blank }),
      );
    },
  };
}
