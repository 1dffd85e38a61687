// The RPG template, grown to any number of maps. Each has its own Tiled file, Yarn file, chest, person, door
// and flags, and all share one Yarn variable.

import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { projectFiles } from '../tools/scaffold/templates.ts';
import { writeFiles } from './novel-project.ts';

/** A new project from a template, in a folder that exists. It finds zod as an installed one would. */
export async function writeTemplate(root: string, template: string): Promise<void> {
  writeFiles(root, [...(await projectFiles(template, 'Test'))] as [string, Buffer][]);
  mkdirSync(path.join(root, 'node_modules'), { recursive: true });
  const zod = realpathSync(path.join(import.meta.dirname, '../node_modules/zod'));
  symlinkSync(zod, path.join(root, 'node_modules/zod'), 'junction');
}

const script = (at: number, next: string): string => `title: Keeper
---
<<declare $asked_${at} = false>>
${at === 1 ? '<<declare $greetings = 0>>' : ''}
<<set $greetings += 1>>
<<set $met${at} = true>>
Pedlar: Welcome to field number ${at}.
-> Is there anything here? <<once>>
    <<set $asked_${at} = true>>
    Pedlar: Try the basket in field ${at}.
-> Goodbye.
===

title: Basket
---
<<give pepper>>
Got some Pepper!
===

title: Onward
---
<<transfer ${next} start>>
===
`;

const stage = (at: number): object => ({
  $assets: { pedlar: { file: 'art/pedlar.png', grid: [32, 40] } },
  $flags: { [`met${at}`]: { type: 'bool' } },
  $yarn: `field-${at}.yarn`,
  title: `Field ${at}`,
  map: `maps/field-${at}.tmx`,
  start: 'start',
  events: {
    pedlar: { sprite: 'pedlar', do: 'Keeper' },
    basket: { sprite: 'basket', look: 'thing', once: true, do: 'Basket' },
    'to-cave': { on: 'touch', do: 'Onward' },
  },
});

export async function writeLargeProject(root: string, maps: number): Promise<void> {
  await writeTemplate(root, 'rpg');
  const map = (await projectFiles('rpg', 'Test')).get('stages/field/maps/village.tmx') as Buffer;
  for (let at = 1; at <= maps; at++)
    writeFiles(root, [
      [`stages/field/field-${at}.json`, JSON.stringify(stage(at), undefined, 2)],
      [`stages/field/field-${at}.yarn`, script(at, at < maps ? `field-${at + 1}` : 'village')],
      [`stages/field/maps/field-${at}.tmx`, map],
    ]);
}
