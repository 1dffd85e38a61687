// Things to click or tap that are not rows of a list: buttons, cards, places on a map, enemies to aim at.

import type { Graphics } from '../../drawing/graphics.ts';
import type { Area, Point } from '../../math/numbers.ts';
import { lengthOf } from '../../math/trigonometry.ts';
import type { Text } from '../../text/localize.ts';
import {
  type BoxContext,
  type BoxStyle,
  colorOf,
  drawBox,
  PADDING,
  playBoxSound,
  textSizeFor,
  viewportOf,
} from './box.ts';
import { areaPointedAt, claimAreas, hasJumped, watchMovement } from './pointing.ts';
import { PressGuard, timeOf } from './press-guard.ts';

export interface Button<Id> {
  /** What `update` returns for it. */
  id: Id;
  /** On touch, a smaller one counts as `viewport.minTarget` each way. */
  area: Area;
  /** With a label it is drawn as a box. Without one, the screen draws it. */
  label?: Text;
  /** An action that chooses it too. */
  action?: string;
  disabled?: boolean;
}

export interface Buttons<Id> {
  /** Returns the button chosen in this frame, if any. */
  update(): Id | undefined;
  /** The button that the mouse moved over or pressed in this frame, for a cursor to follow. Never a finger's. */
  readonly pointed: Id | undefined;
  /** The button under the mouse or a finger, to light up. */
  readonly lit: Id | undefined;
  /** Call it even if no button has a label, since it keeps the touch controls off them. */
  draw(g: Graphics): void;
}

/** A finger that travels further than this share of `minTarget` is swiping, not tapping. */
const LONGEST_TAP = 0.75;

function grownTo(least: number, { x, y, width, height }: Area): Area {
  const [across, down] = [Math.max(0, least - width), Math.max(0, least - height)];
  return { x: x - across / 2, y: y - down / 2, width: width + across, height: height + down };
}

/** `buttons` is asked for each time, so they may come, go and follow the viewport. */
export function createButtons<const Id extends string | number>(
  context: BoxContext,
  buttons: () => readonly Button<Id>[],
  style: BoxStyle = {},
): Buttons<Id> {
  const { input } = context;
  const { pointer } = input;
  const viewport = viewportOf(context);
  const hasMouseMoved = watchMovement(pointer);
  let known = new Map<Id, { guard: PressGuard; area: Area }>();
  let touch: (Point & { id: Id; time: number }) | undefined;
  let pointed: Id | undefined;

  const targetOf = ({ area }: Button<Id>): Area => grownTo(viewport.minTarget, area);
  const under = (all: readonly Button<Id>[]): Id | undefined =>
    all[areaPointedAt(context, all.map(targetOf))]?.id;
  const guardOf = (id: Id): PressGuard => known.get(id)!.guard;

  function noticeChanges(all: readonly Button<Id>[]): void {
    const before = known;
    known = new Map();
    for (const { id, area } of all) {
      const { guard, area: lastArea } = before.get(id) ?? { guard: new PressGuard(context), area };
      guard.update();
      if (hasJumped(lastArea, area)) guard.noteMoved();
      known.set(id, { guard, area: { ...area } });
    }
    claimAreas(context, result, all.map(targetOf));
  }

  /** A click chooses at once, and a finger when it lifts. */
  function clickedOrTapped(all: readonly Button<Id>[]): Id | undefined {
    const id = under(all);
    const isPressed = pointer.pressed && id !== undefined && guardOf(id).allowsPointer();
    pointed = (hasMouseMoved() || isPressed) && !viewport.isTouch ? id : undefined;
    if (!viewport.isTouch) return isPressed ? id : undefined;
    if (pointer.pressed)
      touch = isPressed ? { id, x: pointer.x, y: pointer.y, time: timeOf(context) } : undefined;
    if (!touch) return undefined;
    const { id: touched, x, y, time } = touch;
    const isSpoilt =
      !known.has(touched) ||
      guardOf(touched).hasMovedSince(time) ||
      lengthOf(pointer.x - x, pointer.y - y) > viewport.minTarget * LONGEST_TAP;
    if (isSpoilt || !pointer.held) touch = undefined;
    return isSpoilt || pointer.held ? undefined : touched;
  }

  /** Only `confirm` is mashed, so other actions need no guard. */
  function isKeyed({ id, action }: Button<Id>): boolean {
    return action !== undefined && input.pressed(action) && (action !== 'confirm' || guardOf(id).allowsKey());
  }

  function drawButton(g: Graphics, { id, area, label, disabled }: Button<Id>): void {
    const { x, y, width, height } = area;
    const isLit = id === result.lit && !disabled;
    drawBox(g, style, area);
    if (isLit) g.rect(x + 4, y + 4, width - 8, height - 8, colorOf(style, 'highlight'));
    const size = textSizeFor(viewport);
    const enabledRole = isLit ? 'accent' : 'text';
    const color = colorOf(style, disabled ? 'muted' : enabledRole);
    const options = { size, color, width: width - PADDING, lineHeight: size + 2, align: 'center' } as const;
    g.text(label!, x + width / 2, y + Math.floor((height - g.measure(label!, options).height) / 2), options);
  }

  const result: Buttons<Id> = {
    get pointed(): Id | undefined {
      return pointed;
    },
    get lit(): Id | undefined {
      return viewport.isTouch ? touch?.id : under(buttons());
    },
    update(): Id | undefined {
      const all = buttons();
      noticeChanges(all);
      const pressed = clickedOrTapped(all);
      const chosen = all.find((button) => button.id === pressed) ?? all.find(isKeyed);
      if (!chosen) return undefined;
      playBoxSound(context, style, chosen.disabled ? 'cancel' : 'confirm');
      if (chosen.disabled) return undefined;
      guardOf(chosen.id).noteChoice();
      return chosen.id;
    },
    draw(g): void {
      for (const button of buttons()) {
        if (button.label !== undefined) drawButton(g, button);
        g.tapTarget(targetOf(button));
      }
    },
  };
  return result;
}
