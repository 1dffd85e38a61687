// Two answers side by side, under a banner. The first is the harmless one, and has the cursor.

import { type Area, createButtons, type Graphics, type Text } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { centred } from './lettering.ts';
import type { World } from './world.ts';

/**
 * It appears in the thick of play, where dodging would move the cursor and throwing would confirm. So keys do
 * nothing until none has been pressed for this long.
 */
const QUIET_FRAMES = 18;
const BUTTON = { y: 164, width: 184, height: 40, gap: 16 };
const MOVES = ['left', 'right', 'up', 'down'];

export interface Question {
  /** The answer given in this frame, if any: 0 or 1, or `'cancel'`. */
  update(): number | 'cancel' | undefined;
  draw(g: Graphics): void;
}

export function createQuestion(world: World, answers: readonly [Text, Text]): Question {
  const { input, players, viewport, sound } = world;
  const pressed = (action: string): boolean => players.some((player) => player.pressed(action));
  const buttons = createButtons(world, () => answers.map((_, id) => ({ id, area: areaOf(id) })));
  let choice = 0;
  let quiet = 0;

  function areaOf(answer: number): Area {
    const x = (world.width - BUTTON.gap) / 2 - BUTTON.width + answer * (BUTTON.width + BUTTON.gap);
    return { x, y: BUTTON.y, width: BUTTON.width, height: Math.max(BUTTON.height, viewport.minTarget) };
  }

  function readKeys(): number | 'cancel' | undefined {
    const isMoved = MOVES.some(pressed);
    if (quiet < QUIET_FRAMES) {
      quiet = isMoved || pressed('confirm') ? 0 : quiet + 1;
      return undefined;
    }
    if (input.pressed('cancel')) return 'cancel';
    if (isMoved) {
      choice = 1 - choice;
      sound('move');
    }
    return pressed('confirm') ? choice : undefined;
  }

  return {
    update(): number | 'cancel' | undefined {
      const answer = buttons.update() ?? readKeys();
      if (answer !== undefined) sound('confirm');
      return answer;
    },
    draw(g): void {
      const style = centred(world);
      const isReady = quiet === QUIET_FRAMES;
      answers.forEach((label, answer): void => {
        const area = areaOf(answer);
        const middle = area.y + area.height / 2;
        const isChosen = isReady && answer === choice;
        g.nineSlice('panel', area.x, area.y, area.width, area.height);
        if (isChosen) g.sprite('anchor', area.x + 20, middle);
        const color = isChosen || answer === buttons.lit ? palette.gold : palette.silver;
        g.text(label, area.x + area.width / 2 + 8, middle - style.size * 0.6, { ...style, color });
      });
      buttons.draw(g);
      if (isReady) g.announce(answers[choice]);
    },
  };
}
