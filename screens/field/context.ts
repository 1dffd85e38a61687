import type { ScreenContext } from 'gameflag';
import type { flags } from './flags.ts';
import type { FieldStage, person } from './stage.ts';

/** What the field's `main` is given. */
export type Field = ScreenContext<typeof flags, FieldStage, { people: typeof person }>;
