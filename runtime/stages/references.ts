// A reference is a string in a stage that must name something. The schema only says what kind of
// thing; the names themselves are known when a stage is read, and `bind.ts` checks them then.

import * as z from 'zod';
import type { Reference } from './reference-target.ts';
import { textSchema } from './text-schema.ts';

function referenceSchema(reference: Reference): z.ZodString {
  return z.string().check(
    Object.assign(
      z.check(() => {}),
      { reference },
    ),
  );
}

/** Schemas for names. A wrong name is reported at its line, and the editor completes the right ones. */
export const ref = {
  /** A picture among the screen's `assets` or the stage's `$assets`. */
  sprite: (): z.ZodString => referenceSchema({ to: 'sprite' }),
  /** A sound or a piece of music among the same. */
  sound: (): z.ZodString => referenceSchema({ to: 'sound' }),
  /** A flag, or one value of a list or table, as in `"items.potion"`. */
  flag: (): z.ZodString => referenceSchema({ to: 'flag' }),
  /** Text, which may be given per language, and may show flags as `{gold}` and the `values` named here. */
  text: textSchema,
  screen: (): z.ZodString => referenceSchema({ to: 'screen' }),
  /** A stage of the given screen. */
  stage: (screen: string): z.ZodString => referenceSchema({ to: 'stage', of: screen }),
  /** A screen, or one of its stages as in `"cave/mouth"`. */
  destination: (): z.ZodString => referenceSchema({ to: 'destination' }),
  /** A row of `stages/_data/<table>.json`. */
  row: (table: string): z.ZodString => referenceSchema({ to: 'row', of: table }),
  /** A key of the object that this same file holds under `field`, such as `kinds`. */
  key: (field: string): z.ZodString => referenceSchema({ to: 'key', of: field }),
};
