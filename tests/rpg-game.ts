// A game made of the RPG's tables and one empty screen, whose context the rules can be called on.

import { defineScreen } from 'gameflag';
import { checkTables } from '../screens/_shared/rpg/check-tables.ts';
import { type Dice, rpgFlags, rpgTables } from '../screens/_shared/rpg/rpg.ts';
import { memoryGame, png } from './memory-game.ts';

export const hero = (fields: object) => ({ name: 'Hero', sprite: 'art', face: 'art', ...fields });
export const item = (fields: object) => ({ name: 'Item', description: 'An item.', ...fields });

/** A table may be given as the text of its file. `rolls` are what `random` gives next; after them, a half. */
export function rpgGame(tables: Record<string, object | string>) {
  const rpg = { rolls: [] as number[], random: () => rpg.rolls.shift() ?? 0.5 } as Dice & { rolls: number[] };
  const screen = defineScreen({
    flags: rpgFlags,
    tables: rpgTables,
    assets: { art: 'art.png' },
    main: ({ flags, tables: checked }) => void Object.assign(rpg, { flags, tables: checked }),
  });
  const files = Object.entries({ items: {}, ...tables }).map(([name, rows]) => [
    `stages/_data/${name}.json`,
    typeof rows === 'string' ? rows : JSON.stringify(rows, null, 2),
  ]);
  const game = memoryGame({
    screens: { rules: screen },
    files: Object.fromEntries(files),
  });
  // Whatever picture a table names is there.
  const { read } = game.host;
  game.host.read = async (file) => (file.endsWith('.png') ? png(192, 192) : read(file));
  return { rpg, ...game };
}

export async function openRpg(tables: Record<string, object | string>) {
  const { rpg, start } = rpgGame(tables);
  await start();
  return rpg;
}

/** What `checkTables` reports, as "table path: message". */
export function tableFaults({ tables }: Dice): string[] {
  const faults: string[] = [];
  checkTables({
    tables,
    report: (path, message, { table }) => faults.push(`${table} ${path.join('.')}: ${message}`),
  });
  return faults;
}
