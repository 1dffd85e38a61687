// The RPG's reference is held to its schemas and its rules.

import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { schemaOfTable } from '../../runtime/screen/data-file.ts';
import { applyDeed } from '../../screens/_shared/rpg/deeds.ts';
import { createFighter } from '../../screens/_shared/rpg/fighter.ts';
import { gainExperience, partyOf } from '../../screens/_shared/rpg/party.ts';
import { endTurn } from '../../screens/_shared/rpg/statuses.ts';
import bag from '../../screens/bag/index.ts';
import battle from '../../screens/battle/index.ts';
import field from '../../screens/field/index.ts';
import shop from '../../screens/shop/index.ts';
import title from '../../screens/title/index.ts';
import { openRpg, tableFaults } from '../rpg-game.ts';
import { REPOSITORY } from '../type-check.ts';

const read = (page: string) => readFileSync(path.join(REPOSITORY, 'docs', page), 'utf8');

test('the example of rpg-tables.md does what the page says', async () => {
  const blocks = read('rpg-tables.md').matchAll(/^```jsonc\n\/\/ stages\/_data\/(\w+)\.json\n(.*?)^```/gms);
  const rpg = await openRpg(Object.fromEntries(Array.from(blocks, ([, name, text]) => [name, text])));
  expect(tableFaults(rpg)).toEqual([]);
  expect(rpg.flags.items.herb).toBe(2);
  const [ada] = partyOf(rpg);
  const [scorch] = gainExperience(rpg, 'ada', 20)!.learned;
  const monster = createFighter(rpg, () => ({ stats: { health: 60, defence: 4 }, elements: { fire: 1.5 } }));
  rpg.rolls = [0];
  expect([ada.stats.attack, applyDeed(rpg, scorch, ada, monster).damage]).toEqual([11, 27]);
  expect([1, 2, 3, 4].map(() => endTurn(rpg, monster).ticks[0]?.damage)).toEqual([6, 6, 6, undefined]);
});

/** At any depth. */
function fieldsOf(schema: z.core.$ZodType): string[] {
  const fields: string[] = [];
  JSON.stringify(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), (key, value) => {
    if (key === 'properties') fields.push(...Object.keys(value));
    return value;
  });
  return fields;
}

test.each(Object.entries({ title, field, battle, shop, bag }))(
  'the manual names every field that %s reads',
  (_, screen) => {
    // The last two have the steps of every script, and the style of every dialogue box.
    const pages = ['rpg-tables.md', 'rpg-screens.md', 'scripts.md', 'dialogue.md'].map(read).join('\n');
    const quoted = new Set(
      pages.match(/`[^`\n]+`/g)!.flatMap((code) => code.match(/\w+|[^\w\s`",]+/g) ?? []),
    );
    // The keys of words.json are the screen's own phrases, which its words.ts lists.
    const tables = Object.entries(screen.tables!).filter(([name]) => name !== 'words');
    const schemas = [screen.stage!, ...tables.map(([, table]) => schemaOfTable(table as never))];
    const fields = [...new Set(schemas.flatMap(fieldsOf))];
    expect(fields.length).toBeGreaterThan(10);
    expect(fields.filter((name) => !quoted.has(name))).toEqual([]);
  },
);
