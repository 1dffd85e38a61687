import type { Phone } from '../phone.ts';

const counts = { catches: 999, throws: 999, bestChain: 999, life: 5 };
const parts = { enemyScore: 1_234_500, treasureScore: 123_400, hullBonus: 5000 };
const RESULTS = {
  cleared: [
    'voyage',
    { ...counts, ...parts, won: true, score: 1_362_900, medal: 'bronze', silverScore: 2e6 },
  ],
  sunk: ['voyage', { enemyScore: 400, score: 400 }],
  'gave-up': ['voyage', { life: 3 }],
  encore: ['festival', { won: true, score: 1_000_000, medal: 'gold', perfects: 999, bestCombo: 999 }],
  'out-of-step': ['festival', { score: 12_345, misses: 999 }],
} as const;

export default async function walk(phone: Phone): Promise<void> {
  for (const [name, [stage, flags]] of Object.entries(RESULTS)) {
    const game = await phone.open({ screen: 'result', stage, flags });
    await game.step(220);
    phone.look(name);
  }
}
