// Plays one battle many times from the same flags, and sums up.

import { RANDOM } from '../../runtime/array/cells.ts';
import type { BattleSimulator } from '../../runtime/screen/battle-simulator.ts';

/** A fight that lasts this long is taken to have no end, as when neither side can hurt the other. */
export const MOST_TURNS = 200;
/** Such fights are slow to play, so a run stops if it begins with this many. */
const MOST_ENDLESS = 20;

export interface Summary {
  fights: number;
  won: number;
  lost: number;
  unfinished: number;
  /** From 0 to 1. */
  winRate: number;
  turns: { mean: number; least: number; most: number };
  /** The mean of a fight, won or not. */
  spent: { health: number; points: number; items: Record<string, number> };
  /** What happened in the first fight, if it was asked for. */
  log?: string[];
}

export function playFights(
  simulator: BattleSimulator,
  gameflag: Int32Array,
  { tactics, times, keepsLog }: { tactics: string; times: number; keepsLog: boolean },
): Summary {
  const start = gameflag.slice();
  const outcomes = { won: 0, lost: 0, unfinished: 0 };
  const totals = { turns: 0, health: 0, points: 0 };
  const items = new Map<string, number>();
  const log: string[] = [];
  let [fights, least, most] = [0, Infinity, 0];
  for (; fights < times && !(fights === MOST_ENDLESS && outcomes.unfinished === fights); fights++) {
    // Only the random numbers carry on from one fight to the next.
    gameflag.set(start.with(RANDOM, gameflag[RANDOM]));
    const { outcome, turns, spent } = simulator.fight({
      tactics,
      mostTurns: MOST_TURNS,
      log: keepsLog && fights === 0 ? (line): void => void log.push(line) : undefined,
    });
    outcomes[outcome]++;
    [least, most] = [Math.min(least, turns), Math.max(most, turns)];
    totals.turns += turns;
    totals.health += spent.health;
    totals.points += spent.points;
    for (const [item, count] of Object.entries(spent.items)) items.set(item, (items.get(item) ?? 0) + count);
  }
  gameflag.set(start);
  return {
    fights,
    ...outcomes,
    winRate: outcomes.won / fights,
    turns: { mean: totals.turns / fights, least, most },
    spent: {
      health: totals.health / fights,
      points: totals.points / fights,
      items: Object.fromEntries(Array.from(items, ([item, count]) => [item, count / fights])),
    },
    log: keepsLog ? log : undefined,
  };
}
