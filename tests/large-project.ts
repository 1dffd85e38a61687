// Games with many stages. The RPG template is grown to any number of maps. Each has its own Tiled file, Yarn file, chest, person, door
// and flags, and all share one Yarn variable.

import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { projectFiles } from '../tools/scaffold/templates.ts';
import { writeFiles } from './novel-project.ts';

/** The project then finds zod as an installed one would. */
function linkZod(root: string): void {
  mkdirSync(path.join(root, 'node_modules'), { recursive: true });
  const zod = realpathSync(path.join(import.meta.dirname, '../node_modules/zod'));
  symlinkSync(zod, path.join(root, 'node_modules/zod'), 'junction');
}

/** A new project from a template, in a folder that exists. */
export async function writeTemplate(root: string, template: string): Promise<void> {
  writeFiles(root, [...(await projectFiles(template, 'Test'))] as [string, Buffer][]);
  linkZod(root);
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
  writeFields(root, maps);
}

/** Adds the maps to a project from the RPG template. */
export function writeFields(root: string, maps: number): void {
  const map = readFileSync(path.join(root, 'stages/field/maps/village.tmx'));
  for (let at = 1; at <= maps; at++)
    writeFiles(root, [
      [`stages/field/field-${at}.json`, JSON.stringify(stage(at), undefined, 2)],
      [`stages/field/field-${at}.yarn`, script(at, at < maps ? `field-${at + 1}` : 'village')],
      [`stages/field/maps/field-${at}.tmx`, map],
    ]);
}

/** The Sokoban example, whose title lists every puzzle, with this many. One push to the right solves each. */
export function writeLargeSokoban(root: string, puzzles: number): void {
  for (const part of ['game.ts', 'icon.png', 'index.html', 'package.json', 'screens', 'style.css'])
    cpSync(path.join(import.meta.dirname, '../examples/sokoban', part), path.join(root, part), {
      recursive: true,
    });
  linkZod(root);
  const rows = ['#####', '#@$.#', '#####'];
  for (let at = 1; at <= puzzles; at++)
    writeFiles(root, [[`stages/puzzle/${at}.json`, JSON.stringify({ title: `Puzzle ${at}`, rows })]]);
}

/** An edit of each kind to one of the RPG's maps. Each brings a fault that quotes "nowhere". */
export function faultyEdits(at: number): Record<string, { file: string; from: string; to: string }> {
  return {
    stage: { file: `stages/field/field-${at}.json`, from: '"start": "start"', to: '"start": "nowhere"' },
    map: { file: `stages/field/maps/field-${at}.tmx`, from: 'outdoors.tsj', to: 'nowhere.tsj' },
    yarn: {
      file: `stages/field/field-${at}.yarn`,
      from: 'anything here? <<once>>',
      to: 'more? <<once>>\n    <<give nowhere>>',
    },
  };
}
