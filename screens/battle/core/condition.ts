import { formula, type Formula } from 'gameflag';
import type * as z from 'zod';
import { fighterVariables } from '../../_shared/rpg/tables.ts';

/** The schema of an `if` in a fight. `holds` gives these variables their values. */
export const condition: z.ZodType<Formula> = formula('bool', (rowsOf) => ({
  ...fighterVariables('user', rowsOf),
  turn: 'number',
  allies: 'number',
  foes: 'number',
  warned: 'bool',
}));
