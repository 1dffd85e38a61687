// A turn-based fight. It sets `won` and `fled` and goes back; what a defeat means is up to the caller.
// The rules are in `core/`, and the files beside this one show them.

import { defineScreen, sequence, type Steps } from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { checkTables } from '../_shared/rpg/check-tables.ts';
import { endBattle } from '../_shared/rpg/statuses.ts';
import { checkMonsters } from './check-monsters.ts';
import { flags, tables } from './context.ts';
import { encounter } from './core/encounter.ts';
import type { Ending, Order } from './core/events.ts';
import { playFight } from './core/turns.ts';
import { MARK_FRAMES } from './draw-arena.ts';
import { drawScene } from './draw-scene.ts';
import { proclaim, report, write } from './log.ts';
import { lineOf } from './narration.ts';
import { createOrders } from './orders.ts';
import { outcomes } from './outcomes.ts';
import { createScene } from './scene.ts';
import { showEvent } from './show-event.ts';
import { createSimulator } from './simulator.ts';
import { showVictory } from './victory.ts';

export default defineScreen({
  upright: true,
  touchControls: false,
  title: 'In battle',
  flags,
  stage: encounter,
  tables,
  assets: {
    ...boxAssets,
    strikeMark: { file: 'art/slash.png', grid: [48, 48] },
    levelMark: { file: 'art/heal.png', grid: [48, 48] },
    battle: 'sound/battle.ogg',
    encounter: 'sound/encounter.wav',
    strike: 'sound/strike.wav',
    skill: 'sound/skill.wav',
    mend: 'sound/mend.wav',
    faint: 'sound/faint.wav',
    victory: 'sound/victory.wav',
    levelUp: 'sound/level-up.wav',
  },
  check(context) {
    checkTables(context);
    checkMonsters(context);
  },
  simulator: createSimulator,
  outcomes,

  main(context) {
    const { stage, frame, sound, music, back } = context;
    const scene = createScene(context);
    const orders = createOrders(scene);
    music(stage.music ?? 'battle');

    function* showFight(): Steps<Ending> {
      const events = playFight(scene.fight);
      let order: Order | undefined;
      for (;;) {
        const { done, value: event } = events.next(order);
        if (done) return event;
        if (event.type === 'asks') order = yield* orders.ask(event.who);
        else yield* showEvent(scene, event);
      }
    }

    const script = sequence(function* (): Steps {
      const intro = lineOf(context, stage.intro);
      sound('encounter');
      write(scene, [intro]);
      yield* proclaim(scene, intro, 70);
      const ending = yield* showFight();
      scene.acting = undefined;
      endBattle(context);
      if (ending === 'won') yield* showVictory(scene);
      if (ending === 'lost') {
        music();
        yield* report(scene, lineOf(context, context.tables.words.defeat));
      }
      context.flags.won = ending === 'won';
      context.flags.fled = ending === 'fled';
      back({ fade: true });
    });

    return {
      update() {
        scene.camera.update();
        scene.marks = scene.marks.filter(({ since }) => frame() - since < MARK_FRAMES);
        script.update();
      },
      draw: (g) => drawScene(g, scene, orders),
    };
  },
});
