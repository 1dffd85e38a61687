// A turn-based fight. It sets `won` and `fled` and goes back; what a defeat means is up to the caller.

import { defineScreen, sequence, type Steps } from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { fled, won } from '../_shared/flags.ts';
import { lookFile } from '../_shared/look.ts';
import { storyFlags, storyTables } from '../_shared/story.ts';
import { allyTurn } from './ally-turn.ts';
import { report, tell } from './banner.ts';
import { createBattle, isStanding } from './battle.ts';
import { drawArena, MARK_FRAMES } from './draw-arena.ts';
import { drawPanels } from './draw-panels.ts';
import { foeTurn } from './foe-turn.ts';
import { createOrders } from './orders.ts';
import { turnOrder } from './rules.ts';
import { shareSpoils } from './spoils.ts';
import { encounter, monster } from './stage.ts';
import { words } from './words.ts';

export default defineScreen({
  upright: true,
  touchControls: false,
  title: 'In battle',
  flags: { ...storyFlags, won, fled },
  stage: encounter,
  tables: { ...storyTables, monsters: monster, look: lookFile },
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

  main(context) {
    const { flags, stage, frame, sound, music, back } = context;
    const battle = createBattle(context);
    const orders = createOrders(battle);
    music(stage.music ?? 'battle');

    function* fight(): Steps<'won' | 'lost' | 'fled'> {
      const order = turnOrder(battle);
      for (let turn = 0; ; turn++) {
        if (!battle.allies.some(isStanding)) return 'lost';
        if (!battle.foes.some(isStanding)) return 'won';
        const fighter = order[turn % order.length];
        if (!isStanding(fighter)) continue;
        battle.acting = fighter;
        fighter.isGuarding = false;
        if (fighter.isStunned) {
          yield* tell(battle, words.cannotMove, { name: fighter.name });
          fighter.isStunned = false;
        } else if (fighter.side === 'monsters') yield* foeTurn(battle, fighter);
        else if (yield* allyTurn(battle, fighter, yield* orders.ask(fighter))) return 'fled';
      }
    }

    const script = sequence(function* (): Steps {
      sound('encounter');
      yield* tell(battle, stage.intro, {}, 70);
      const outcome = yield* fight();
      battle.acting = undefined;
      if (outcome === 'won') yield* shareSpoils(battle);
      if (outcome === 'lost') {
        music();
        yield* report(battle, words.defeat);
      }
      flags.won = outcome === 'won';
      flags.fled = outcome === 'fled';
      back({ fade: true });
    });

    return {
      update() {
        battle.camera.update();
        battle.marks = battle.marks.filter(({ since }) => frame() - since < MARK_FRAMES);
        script.update();
      },
      draw(g) {
        drawArena(g, battle);
        drawPanels(g, battle);
        orders.draw(g);
        battle.dialogue.draw(g);
      },
    };
  },
});
