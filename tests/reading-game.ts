// A small game for the tests of rollback, skip and auto. Its screen draws random numbers in `main` and in every
// update, as one with rain would, so a roll depends on when it is made.

import * as z from 'zod';
import {
  bool,
  createDialogue,
  createScripts,
  defineScreen,
  defineScripts,
  type Game,
  int,
} from '../runtime/index.ts';
import type { TestGame } from '../tools/testing/test-game.ts';
import { memoryGame } from './memory-game.ts';

const grammar = defineScripts({
  commands: {
    roll: z.object({ roll: z.int() }),
    /** Pays one gold, and says each of its lines. */
    chat: z.object({ chat: z.array(z.string()) }),
    chapter: z.object({ chapter: z.string() }),
  },
});

const tale = defineScreen({
  flags: { ...grammar.flags, gold: int(), isLucky: bool(), endings: int({ keep: true }) },
  assets: { tune: './tune.wav' },
  stage: z.object({ events: grammar.events }),
  main(context) {
    const { flags, random } = context;
    const dialogue = createDialogue(context);
    const scripts = createScripts(grammar, context, {
      events: context.stage.events,
      dialogue,
      commands: {
        roll: {
          run({ roll }) {
            flags.gold += random.int(1, roll);
            flags.isLucky = random() < 0.5;
          },
        },
        chat: {
          *run({ chat }) {
            flags.gold++;
            for (const line of chat) yield* dialogue.say(line);
          },
        },
        chapter: { run: ({ chapter }) => context.jump('tale' as never, chapter) },
      },
    });
    random();
    return {
      update() {
        scripts.update();
        random();
      },
      draw(g) {
        g.text('rain', 0, 0);
        scripts.draw(g);
      },
    };
  },
});

const fight = defineScreen({
  main: ({ input, back }) => ({ update: () => void (input.pressed('confirm') && back()) }),
});

/** Starts a game that plays these steps. */
export function readingGame(steps: object[], game: Partial<Game> = {}): Promise<TestGame> {
  const stage = (script: object[]) =>
    JSON.stringify({
      events: {
        start: { on: 'entry', do: script },
        aside: { on: 'run', do: [{ say: 'Aside' }, { roll: 6 }] },
      },
    });
  const files = {
    'screens/tale/tune.wav': '',
    'stages/tale/one.json': stage(steps),
    'stages/tale/two.json': stage([{ say: 'Second chapter' }]),
  };
  const settings = { rollback: true, languages: ['en', 'ja'], ...game };
  return memoryGame({ screens: { tale, fight }, files, game: settings }).start();
}
