// The tables, stages and maps of our story as release 0.1.0 had them, in today's screens. If this fails, mend
// the screens: the archive may never change.

import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { applyDeed, plainAttack } from '../../screens/_shared/rpg/deeds.ts';
import { memberOf } from '../../screens/_shared/rpg/party.ts';
import { play } from '../../tools/testing/index.ts';
import { openRpg } from '../rpg-game.ts';
import { gameflagIn } from '../run-cli.ts';
import { tempProject } from '../temp-project.ts';
import { REPOSITORY } from '../type-check.ts';

/** From `git archive --format=zip 3844526`, without the pictures and sounds, which today's folders supply. */
const RELEASED = unzipSync(
  readFileSync(path.join(REPOSITORY, 'tests/fixtures/released-games/0.1.0-story.zip')),
  {
    filter: ({ name }) => !name.endsWith('/'),
  },
);

test('they pass `check`, and every stage opens', { tags: 'slow' }, async () => {
  const { root } = tempProject({ ...RELEASED, 'screens/title.ts': undefined });
  // The story calls the other screens, so the rest of today's game comes too.
  const isStoryData = /stages.(_data|field|battle|shop|bag).(?!kinds).*\.(json|yarn|tmx|tsx)$/;
  const filter = (file: string): boolean => !isStoryData.test(file);
  for (const part of ['game.ts', 'screens', 'stages'])
    cpSync(path.join(REPOSITORY, part), path.join(root, part), { recursive: true, filter });

  const { code, out } = await gameflagIn(root, 'check');
  expect(code, out).toBe(0);
  const places = Object.keys(RELEASED)
    .flatMap((file) => [/^stages\/([a-z]+)\/([^/]+)\.json$/.exec(file) ?? []])
    .filter(({ length }) => length > 0);
  expect(places).toHaveLength(21);
  for (const [, screen, stage] of places) {
    const game = await play({ root, screen, stage });
    await game.step(30);
    expect([game.screen, game.stage]).toEqual([screen, stage]);
  }
});

test('`carried`, `power`, `stun` and the five stats mean what they did', async () => {
  const table = (name: string): string => Buffer.from(RELEASED[`stages/_data/${name}.json`]).toString();
  const rpg = await openRpg({ party: table('party'), items: table('items'), skills: table('skills') });
  const [pip, mira] = ['pip', 'mira'].map((key) => memberOf(rpg, key));
  expect({ ...rpg.flags.inParty }).toEqual({ pip: true, mira: false });
  rpg.flags.items = { 'iron-hook': 1, oilskin: 1, 'lucky-shell': 1 };
  rpg.flags.experience.mira = 60;
  expect(mira.stats).toEqual({ health: 42, points: 16, attack: 13, defence: 6, speed: 9, luck: 15 });
  expect(applyDeed(rpg, rpg.tables.skills['anchor-drop'], pip, mira).damage).toBe(17); // 12 × 1.9 − 6 = 16.8
  expect(applyDeed(rpg, rpg.tables.skills['cast-net'], pip, mira).inflicted).toEqual(['stun']);
  rpg.rolls = [0.2];
  expect(applyDeed(rpg, plainAttack(rpg, pip), pip, mira).isCritical).toBe(true); // 20 < 6 + 15
  expect(applyDeed(rpg, rpg.tables.items.bomb.use!, mira, pip).damage).toBe(25);
});
