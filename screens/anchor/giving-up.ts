// Leaving a stage before its end. The action stands still while the player is asked.

import { defineWords, type Graphics } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { drawBanner, SLIDE_FRAMES } from './lettering.ts';
import { createQuestion, type Question } from './question.ts';
import { freeze, type World } from './world.ts';

export const GIVE_UP = defineWords('Give up');
const SAIL_ON = defineWords('Sail on');
const BANNER = {
  ...defineWords({ title: 'GIVE UP?', line: 'Your score so far is kept.' }),
  color: palette.sand,
};

export interface GivingUp {
  readonly isAsking: boolean;
  /** Returns true in a frame that the action has to sit out. */
  update(): boolean;
  draw(g: Graphics): void;
}

export function createGivingUp(world: World): GivingUp {
  const { input, flags } = world;
  let question: Question | undefined;
  /** The mouse button that answered is still down, and must not steer the boat there. */
  let isLettingGo = false;

  return {
    get isAsking(): boolean {
      return question !== undefined;
    },
    update(): boolean {
      if (question) {
        const answer = question.update();
        if (answer === 1) world.back({ fade: true });
        else if (answer !== undefined) [question, isLettingGo] = [undefined, true];
        return true;
      }
      if ((input.pressed('cancel') || input.pressed('giveUp')) && flags.life > 0 && !flags.won) {
        question = createQuestion(world, [SAIL_ON, GIVE_UP]);
        freeze(world, 1);
        return true;
      }
      return (isLettingGo &&= input.pointer.held);
    },
    draw(g): void {
      if (!question) return;
      drawBanner(g, world, SLIDE_FRAMES, BANNER);
      question.draw(g);
    },
  };
}
