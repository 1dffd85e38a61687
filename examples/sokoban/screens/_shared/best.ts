import { int, table } from 'gameflag';

/** The fewest moves for each level, or 0 until it is solved. Kept, so no load or new game takes it away. */
export const best = table({ stagesOf: 'puzzle' }, int({ min: 0, max: 9999, keep: true }));
