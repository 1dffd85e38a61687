// Ready → play → clear, or game over.

import { ease, type Graphics, stateMachine, type StateMachine, type Text } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { Action } from './action.ts';
import type { Director } from './director.ts';
import { CENTRED } from './hud.ts';
import type { World } from './world.ts';

const READY_FRAMES = 110;
/** The last explosions get this long to themselves, before a banner covers them. */
const BANNER_DELAY = 45;
const CLEAR_FRAMES = 220;
const SLIDE_FRAMES = 18;
const BONUS_PER_LIFE = 1000;
const CHOICES = [
  { en: 'Try again', ja: 'もう一度' },
  { en: 'Give up', ja: 'あきらめる' },
];
const MENU = { x: 240, y: 196, width: 160, row: 28 };

const words = {
  clear: { en: 'ALL CLEAR!', ja: 'クリア！' },
  bonus: { en: 'Hull bonus +{bonus}', ja: '船体ボーナス +{bonus}' },
  gameOver: { en: 'GAME OVER', ja: 'ゲームオーバー' },
  sunk: { en: 'Your boat has sunk.', ja: '船が沈んでしまった。' },
};

type Scene = 'ready' | 'play' | 'clear' | 'gameOver';

function drawBanner(g: Graphics, frame: number, title: Text, line: Text, color: number): void {
  if (frame < 0) return;
  const arrived = ease.out(Math.min(1, (frame + g.between) / SLIDE_FRAMES));
  const slide = (1 - arrived) * g.width;
  g.rect(0, 92, g.width, 92, palette.ink, { alpha: 0.7 * arrived });
  g.text(title, g.width / 2 + slide, 98, { ...CENTRED, size: 48, color });
  g.text(line, g.width / 2 - slide, 158, CENTRED);
  g.announce(title);
  g.announce(line);
}

export function createScenes(world: World, director: Director, action: Action): StateMachine<Scene> {
  const { stage, flags, input, localize, sound, music } = world;
  let bonus = 0;
  let choice = 0;

  function rowUnderPointer(): number {
    const { x, y } = input.pointer;
    const row = Math.floor((y - MENU.y) / MENU.row);
    return x >= MENU.x && x < MENU.x + MENU.width && row >= 0 && row < CHOICES.length ? row : -1;
  }

  function choose(): void {
    if (input.pressed('up') || input.pressed('down')) {
      choice = 1 - choice;
      sound('move');
    }
    const clicked = input.pointer.pressed ? rowUnderPointer() : -1;
    if (input.pressed('cancel')) choice = 1;
    else if (clicked >= 0) choice = clicked;
    else if (!input.pressed('confirm')) return;
    sound('confirm');
    if (choice === 0) world.jump('anchor', world.stageName, { fade: true });
    else world.back({ fade: true });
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
      draw: (g): void => drawBanner(g, scenes.frame, stage.title, stage.blurb, palette.white),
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
      draw: (g): void =>
        drawBanner(
          g,
          scenes.frame - BANNER_DELAY,
          words.clear,
          localize(words.bonus, { bonus }),
          palette.gold,
        ),
    },
    gameOver: {
      enter(): void {
        action.sinkShip();
        music();
        sound('gameOver');
      },
      update(): void {
        // Not at once: the player is probably still hammering the button.
        if (scenes.frame > BANNER_DELAY + SLIDE_FRAMES) choose();
      },
      draw(g): void {
        drawBanner(g, scenes.frame - BANNER_DELAY, words.gameOver, words.sunk, palette.coral);
        if (scenes.frame <= BANNER_DELAY + SLIDE_FRAMES) return;
        g.nineSlice('panel', MENU.x, MENU.y - 6, MENU.width, MENU.row * CHOICES.length + 12);
        g.sprite('anchor', MENU.x + 24, MENU.y + (choice + 0.5) * MENU.row);
        CHOICES.forEach((label, row) => {
          const color = row === choice ? palette.gold : palette.silver;
          g.text(label, g.width / 2 + 8, MENU.y + row * MENU.row + 4, { ...CENTRED, color });
        });
        g.announce(CHOICES[choice]);
      },
    },
  });
  return scenes;
}
