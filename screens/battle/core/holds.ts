import { evaluateFormula, type Formula } from 'gameflag';
import { fighterValues } from '../../_shared/rpg/fighter.ts';
import { type Combatant, type Fight, isStanding, threatIn } from './fight.ts';

/** Whether a condition is true as `who` sees the fight. No condition at all is true. */
export function holds(fight: Fight, who: Combatant, condition: Formula | undefined): boolean {
  if (condition === undefined) return true;
  const { context, allies, foes, turn } = fight;
  const [ours, theirs]: Combatant[][] = who.side === 'party' ? [allies, foes] : [foes, allies];
  return Boolean(
    evaluateFormula(condition, context, {
      ...fighterValues(context, 'user', who.vitals),
      turn,
      allies: ours.filter((each) => each !== who && isStanding(each)).length,
      foes: theirs.filter(isStanding).length,
      warned: threatIn(fight) !== undefined,
    }),
  );
}
