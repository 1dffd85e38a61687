// One level. The steps taken are flags, and walking them again gives the position and its undo history.
// So each move is a checkpoint, and is autosaved within a second.

import {
  choice,
  createKeyRepeat,
  defineScreen,
  ease,
  int,
  lerp,
  list,
  type Graphics,
  type Point,
} from 'gameflag';
import { best } from '../_shared/best.ts';
import { DIRECTIONS, find, isSolved, move, WAYS, type Way } from './rules.ts';
import { readLevel, stage as schema } from './stage.ts';

/** Two bits each, so they take 125 cells. */
const MAX_MOVES = 2000;
const TILE = 32;
const SLIDE_FRAMES = 7;

export default defineScreen({
  flags: { best, moves: int({ min: 0, max: MAX_MOVES }), steps: list(MAX_MOVES, choice(WAYS)) },
  stage: schema,
  actions: { undo: ['KeyU', 'Backspace', 'Pad2'], restart: ['KeyR', 'Pad3'], levels: ['KeyL', 'Pad8'] },
  touchControls: ['undo', 'restart', 'levels'],
  assets: {
    crate: '../_shared/crate.png',
    floor: 'floor.png',
    goal: 'goal.png',
    keeper: 'keeper.png',
    stored: 'stored.png',
    wall: 'wall.png',
    step: 'step.wav',
    push: 'push.wav',
    solved: 'solved.wav',
  },

  main({ flags, stage, stageName, input, frame, jump, checkpoint, resumedAt, sound, width, height }) {
    const level = readLevel(stage.rows);
    const left = (width - TILE * (Math.max(...stage.rows.map((row) => row.length)) - 1)) / 2;
    const top = (height - TILE * (stage.rows.length - 1)) / 2;
    const history = [level.start];
    for (const way of flags.steps.slice(0, resumedAt('moved') ? flags.moves : 0)) {
      const next = move(level, history.at(-1)!, DIRECTIONS[way]);
      // The level has been edited since the save.
      if (!next) break;
      history.push(next);
    }
    flags.moves = history.length - 1;
    let now = history[flags.moves];
    let slide = { from: now, began: 0 };
    const keys = createKeyRepeat(input, ['undo', ...WAYS], {
      delay: 2 * SLIDE_FRAMES,
      interval: SLIDE_FRAMES,
    });

    // The rules never wait for a slide, so quick presses are not lost.
    function goToMove(moves: number): void {
      slide = { from: now, began: frame() };
      now = history[moves];
      flags.moves = moves;
      checkpoint('moved');
    }

    function walk(way: Way): void {
      const next = move(level, now, DIRECTIONS[way]);
      if (!next || flags.moves === MAX_MOVES) return;
      sound(find(now.crates, next.keeper) ? 'push' : 'step');
      flags.steps[flags.moves] = way;
      history[flags.moves + 1] = next;
      if (isSolved(level, next)) {
        sound('solved');
        flags.best[stageName] = Math.min(flags.best[stageName] || Infinity, flags.moves + 1);
      }
      goToMove(flags.moves + 1);
    }

    function rewindTo(moves: number): void {
      if (flags.moves === 0) return;
      sound('step', { pitch: 0.7 });
      goToMove(moves);
    }

    function drawTile(g: Graphics, sprite: string, to: Point, from = to): void {
      const share = ease.out(Math.min((g.time - slide.began) / SLIDE_FRAMES, 1));
      const x = left + TILE * lerp(from.x, to.x, share);
      const y = top + TILE * lerp(from.y, to.y, share);
      g.sprite(sprite, x, y, { scale: 2 });
    }

    return {
      update() {
        const solved = isSolved(level, now);
        const key = keys.update();
        if (input.pressed('levels') || (solved && (input.pressed('confirm') || input.pointer.pressed))) {
          jump('title', undefined, { fade: true });
        } else if (input.pressed('restart')) rewindTo(0);
        else if (key === 'undo') rewindTo(flags.moves - 1);
        else if (key && !solved) walk(key);
      },
      draw(g) {
        for (const cell of level.floor) drawTile(g, 'floor', cell);
        for (const cell of level.walls) drawTile(g, 'wall', cell);
        for (const cell of level.goals) drawTile(g, 'goal', cell);
        for (const [index, crate] of now.crates.entries()) {
          drawTile(g, find(level.goals, crate) ? 'stored' : 'crate', crate, slide.from.crates[index]);
        }
        drawTile(g, 'keeper', now.keeper, slide.from.keeper);

        const score = `Moves ${flags.moves}   Best ${flags.best[stageName] || '-'}`;
        const prompt = isSolved(level, now)
          ? `Solved! Press ${g.binding('levels')} to choose another`
          : `${g.binding('undo')}: step back   ${g.binding('restart')}: start over   ${g.binding('levels')}: leave`;
        g.announce(isSolved(level, now) ? prompt : stage.title);
        g.text(stage.title, 12, 10, { color: '#ffd866' });
        g.text(score, width / 2, 10, { align: 'center' });
        g.text(prompt, width / 2, height - 26, { align: 'center' });
      },
    };
  },
});
