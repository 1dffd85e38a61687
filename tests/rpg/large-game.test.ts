import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cellsForFlags, endOf } from '../../tools/project/assign-cells.ts';
import { play } from '../../tools/testing/index.ts';
import { hero, item } from '../rpg-game.ts';
import { tempProject } from '../temp-project.ts';
import { REPOSITORY } from '../type-check.ts';

const rows = (prefix: string, count: number, row: (i: number) => object) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${prefix}${i}`, row(i)]));

const TABLES = {
  party: {
    $assets: { art: '/screens/battle/art/slash.png' },
    ...rows('member', 8, () => hero({ stats: { health: 9999 } })),
  },
  items: rows('item', 250, (i) => item({ gear: { slot: `slot${i % 6}` } })),
  slots: rows('slot', 6, () => ({ name: 'Slot' })),
  statuses: rows('status', 20, () => ({ name: 'Status', lasts: true })),
  quests: rows('quest', 40, (i) => ({ name: 'Quest', steps: rows(`step${i}-`, 5, () => ({ text: 'Go.' })) })),
  people: {},
};

test(
  '8 members, 250 items, 6 slots, 20 statuses, 40 quests and 500 chests fit in the array',
  { tags: 'slow' },
  async () => {
    const chests = { events: rows('chest', 50, (i) => ({ once: true, do: { give: `items.item${i}` } })) };
    const files = { ...rows('stages/field/map', 10, () => chests), 'stages/bag/bag': {} };
    for (const [name, table] of Object.entries(TABLES))
      Object.assign(files, { [`stages/_data/${name}`]: table });
    const { root } = tempProject(
      Object.fromEntries(Object.entries(files).map(([name, json]) => [`${name}.json`, JSON.stringify(json)])),
    );
    for (const screen of ['_shared', 'field', 'battle', 'shop', 'bag'])
      cpSync(path.join(REPOSITORY, 'screens', screen), path.join(root, 'screens', screen), {
        recursive: true,
      });

    const last = {
      'items.item249': 99,
      'worn.member7.slot3': 'item249',
      'statuses.member7.status19': 63,
      'quests.quest39': 'step39-4',
      'once.field/map9/chest49': true,
    };
    const game = await play({ root, screen: 'bag', flags: last });
    await game.step(2);
    await game.saveAndLoad();
    for (const [flag, value] of Object.entries(last)) {
      const [name, ...key] = flag.split('.');
      expect((game.flags[name] as Record<string, unknown>)[key.join('.')]).toBe(value);
    }

    const { flags, game: settings } = game.driver.project;
    expect(flags.once.keys).toHaveLength(500);
    const used = Math.ceil(Math.max(...Object.values(flags).map(endOf)) / 32);
    expect(used).toBeLessThan(cellsForFlags(settings.freeCells) * 0.6);
  },
);
