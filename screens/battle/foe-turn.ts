import type { Steps } from 'gameflag';
import type { Skill } from '../_shared/story-tables.ts';
import { show, tell } from './banner.ts';
import type { Battle, Foe } from './battle.ts';
import { perform } from './perform.ts';
import { candidatesFor, reachesAll } from './rules.ts';
import { words } from './words.ts';

const DRAMATIC_FRAMES = 80;

function* beginPhases(battle: Battle, foe: Foe): Steps {
  for (const phase of foe.row.phases.slice(foe.phasesBegun)) {
    if (foe.vitals.health >= foe.row.health * phase.below) return;
    foe.phasesBegun++;
    foe.manner = { ...foe.manner, ...phase };
    foe.movesMade = 0;
    battle.camera.shake(12);
    battle.context.sound('encounter', { pitch: 0.7 });
    yield* tell(battle, phase.message, {}, DRAMATIC_FRAMES);
  }
}

function nextMove({ context: { tables, random } }: Battle, foe: Foe): Skill {
  const { moves } = foe.manner;
  return tables.skills[foe.row.inOrder ? moves[foe.movesMade++ % moves.length] : random.pick(moves)];
}

export function* foeTurn(battle: Battle, foe: Foe): Steps {
  const { name } = foe;
  yield* beginPhases(battle, foe);
  const move = foe.windingUp ?? nextMove(battle, foe);
  if (move.warning && !foe.windingUp) {
    foe.windingUp = move;
    battle.context.sound('skill', { pitch: 0.6 });
    return yield* tell(battle, move.warning, { name }, DRAMATIC_FRAMES);
  }
  foe.windingUp = undefined;
  const candidates = candidatesFor(battle, foe, move);
  if (candidates.length === 0) return;
  show(battle, words.usesSkill, { name, what: move.name });
  yield* perform(battle, foe, move, reachesAll(move) ? candidates : [battle.context.random.pick(candidates)]);
}
