// npx tsx tests/stress/update-histories.ts --loads 10000 [--seed 1]

import { parseArgs } from 'node:util';
import { playHistories } from '../histories/play-history.ts';

const { values } = parseArgs({
  options: { loads: { type: 'string', default: '10000' }, seed: { type: 'string', default: '1' } },
});
const tally = playHistories(Number(values.loads), Number(values.seed));
console.table(tally.edits);
console.log(
  `${tally.loads} loads, all right. Edits: ${tally.total('accepted')} accepted, ${tally.total('mended')} refused until a forgotten line was added, ${tally.total('refused')} refused.`,
);
