// A small game with scripts, for tests that save in one version of a stage and load in another.

import * as z from 'zod';
import {
  createDialogue,
  createScripts,
  defineScreen,
  defineScripts,
  type Game,
  int,
  wait,
} from '../runtime/index.ts';
import { takeSnapshot } from '../runtime/runner/snapshot.ts';
import { readRecord, snapshotOf, writeRecord } from '../saves/record.ts';
import { TestGame } from '../tools/testing/test-game.ts';
import { type MemoryGame, memoryGame } from './memory-game.ts';

const grammar = defineScripts({
  commands: {
    pose: z.object({ pose: z.string() }),
    /** Pays one `x`, shows a line, and pays ten more. */
    tip: z.object({ tip: z.string() }),
    /** Pays one `y` on each of this many frames. */
    dig: z.object({ dig: z.int() }),
  },
  functions: {
    /** Pays this many `x`, and gives the new total. */
    pay: { parameters: ['number'], returns: 'number' },
  },
});

export interface Version {
  /** The name of the town's stage, and of the flag that is `gold` by default. */
  stage?: string;
  purse?: string;
  /** The events of `inn`, a second screen with scripts. It goes back when they end. */
  inn?: object;
  game?: Partial<Game>;
  /** The town makes its scripts in its first update. */
  isLate?: boolean;
  /** The town's `$flags`. */
  flags?: object;
  /** The town takes a number from the generator as it starts. */
  isRestless?: boolean;
}

function scripted(purse: string, isLate: boolean, isRestless = false) {
  return defineScreen({
    flags: { ...grammar.flags, [purse]: int(), x: int(), y: int() },
    stage: z.object({ events: grammar.events }),
    main(context) {
      const { flags, input } = context;
      const dialogue = createDialogue(context);
      if (isRestless) context.random();
      let pose = 'standing';
      const strike = (step: { pose: string }) => void (pose = step.pose);
      const create = () =>
        createScripts(grammar, context, {
          events: context.stage.events,
          dialogue,
          functions: { pay: (amount) => (flags.x += amount) },
          commands: {
            pose: { run: strike, restore: strike, cosmetic: true },
            tip: {
              *run({ tip }) {
                flags.x += 1;
                yield* dialogue.say(tip);
                flags.x += 10;
              },
            },
            dig: {
              *run({ dig }) {
                for (let frame = 0; frame < dig; frame++) {
                  flags.y += 1;
                  yield* wait(1);
                }
              },
            },
          },
        });
      let scripts = isLate ? undefined : create();
      return {
        update() {
          scripts ??= create();
          if (input.pressed('left')) scripts.trigger('npc', 'talk');
          scripts.update();
          if (context.screenName === 'inn' && !scripts.running) context.back();
        },
        draw(g) {
          g.text(pose, 0, 0);
          g.text(scripts && !scripts.running ? '(idle)' : '', 0, 0);
          scripts?.draw(g);
        },
      };
    },
  });
}

const fight = defineScreen({
  main: ({ input, back }) => ({ update: () => void (input.pressed('confirm') && back()) }),
});

export function scriptGame(events: object, version: Version = {}): MemoryGame {
  const { stage = 'square', purse = 'gold', inn = {}, game, isLate = false, flags, isRestless } = version;
  const files = {
    [`stages/town/${stage}.json`]: JSON.stringify({ $flags: flags, events }),
    'stages/inn/bar.json': JSON.stringify({ events: inn }),
  };
  const screens = { town: scripted(purse, isLate, isRestless), inn: scripted(purse, false), fight };
  const made = memoryGame({ screens, files, game: { languages: ['en', 'ja'], ...game } });
  // As in a real game, editing a stage need not change the build.
  made.project.build = JSON.stringify([made.project.flags, stage, game]);
  return made;
}

export function saveOf({ driver }: TestGame): string {
  return writeRecord(driver.project, takeSnapshot(driver), { place: '', playTime: 0, savedAt: 0 });
}

/** Loads a file in a game that has seen nothing else. */
export async function loadInto(version: MemoryGame, file: string): Promise<TestGame> {
  const game = new TestGame(version.project, version.host);
  await game.driver.load(snapshotOf(version.project, readRecord(version.project, 'save', Buffer.from(file))));
  return game;
}

/** Waits for the text to be typed out, and returns what is on screen: a line, or a question and its answers. */
export async function shown(game: TestGame): Promise<string> {
  await game.step(45);
  return game.screen === 'fight' ? '(fight)' : game.texts().slice(1).filter(Boolean).join('|');
}

export async function answer(game: TestGame, position: number = 0): Promise<void> {
  for (let moves = 0; moves < position; moves++) await game.press('down').then(() => game.step());
  await game.press('confirm');
}

/** Confirms until the script is over, and returns each line that it showed. */
export async function readOn(game: TestGame): Promise<string[]> {
  const lines: string[] = [];
  for (let line = await shown(game); line !== '(idle)'; line = await shown(game)) {
    if (lines.push(line) > 100) throw new Error(`the script does not end: ${lines.slice(-3)}`);
    await answer(game);
  }
  return lines;
}
