// Ready → play → clear, or game over.

import { defineWords, type Graphics, stateMachine, type StateMachine } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { Action } from './action.ts';
import type { Director } from './director.ts';
import { GIVE_UP } from './giving-up.ts';
import { type Banner, drawBanner, SLIDE_FRAMES } from './lettering.ts';
import { createQuestion } from './question.ts';
import type { World } from './world.ts';

const READY_FRAMES = 110;
/** The last explosions get this long to themselves, before a banner covers them. */
const BANNER_DELAY = 45;
const CLEAR_FRAMES = 220;
const BONUS_PER_LIFE = 1000;

const words = defineWords({
  tryAgain: 'Try again',
  clear: 'ALL CLEAR!',
  bonus: 'Hull bonus +{bonus}',
  gameOver: 'GAME OVER',
  sunk: 'Your boat has sunk.',
});

type Scene = 'ready' | 'play' | 'clear' | 'gameOver';

export interface Scenes {
  update(): void;
  draw(g: Graphics): void;
  readonly hasBanner: boolean;
}

export function createScenes(world: World, director: Director, action: Action): Scenes {
  const { stage, flags, localize, sound, music } = world;
  let bonus = 0;
  const whatNext = createQuestion(world, [words.tryAgain, GIVE_UP]);

  function choose(): void {
    const answer = whatNext.update();
    if (answer === 0) world.jump('anchor', world.stageName, { fade: true });
    else if (answer !== undefined) world.back({ fade: true });
  }

  function banner(): Banner {
    if (flags.won) return { title: words.clear, line: localize(words.bonus, { bonus }), color: palette.gold };
    if (scenes.current === 'ready') return { title: stage.title, line: stage.blurb, color: palette.white };
    return { title: words.gameOver, line: words.sunk, color: palette.coral };
  }

  /** Frames since the banner began to slide in. Negative while there is none. */
  function bannerFrame(): number {
    if (scenes.current === 'play') return -1;
    return scenes.frame - (scenes.current === 'ready' ? 0 : BANNER_DELAY);
  }

  const scenes: StateMachine<Scene> = stateMachine<Scene>({
    ready: {
      enter(): void {
        sound('ready');
        music(stage.music);
      },
      update(): void {
        if (scenes.frame === READY_FRAMES) scenes.change('play');
      },
    },
    play: {
      enter: director.start,
      update(): void {
        if (flags.life === 0) scenes.change('gameOver');
        else if (director.isFinished()) scenes.change('clear');
      },
    },
    clear: {
      enter(): void {
        flags.won = true;
        bonus = flags.life * BONUS_PER_LIFE;
        flags.score += bonus;
        flags.hullBonus = bonus;
        world.shots.clear();
        music();
      },
      update(): void {
        // Each frame, because the last coins are still on their way in.
        const [silver, gold] = stage.medals;
        flags.medal = flags.score >= gold ? 'gold' : flags.score >= silver ? 'silver' : 'bronze';
        if (scenes.frame === BANNER_DELAY) sound('clear');
        if (scenes.frame === CLEAR_FRAMES) world.back({ fade: true });
      },
    },
    gameOver: {
      enter(): void {
        action.sinkBoats();
        music();
        sound('gameOver');
        flags.bestSunkScore = Math.max(flags.bestSunkScore, flags.score);
      },
      update(): void {
        if (bannerFrame() >= 0) choose();
      },
    },
  });
  return {
    update: (): void => scenes.update(),
    draw(g): void {
      if (bannerFrame() < 0) return;
      drawBanner(g, world, bannerFrame(), banner());
      if (scenes.current === 'gameOver' && bannerFrame() > SLIDE_FRAMES) whatNext.draw(g);
    },
    get hasBanner(): boolean {
      return bannerFrame() >= 0;
    },
  };
}
