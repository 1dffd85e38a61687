// Fights a battle of our story as a careful player would: by reading the screen, in English, and pressing buttons.
// It remembers nothing between turns, so it can take over a fight that was saved and loaded.

import type { TestGame } from 'gameflag/testing';

const MOST_PRESSES = 3000;
const LOW_SHARE = 0.4;
const COMMANDS = ['Attack', 'Skills', 'Items', 'Guard', 'Flee'];
const MEND_COST = 3;

/** Each hero's skills that are worth their cost, best first, and the battles in which they are. */
const BLOWS = [
  { hero: 'Pip', name: 'Anchor Drop', level: 1, cost: 3, battles: /crabs|urchins|guard|moray/ },
  { hero: 'Mira', name: 'Breaker', level: 1, cost: 4, battles: /rats|bats/ },
  { hero: 'Mira', name: "Elmo's Fire", level: 2, cost: 5 + MEND_COST, battles: /jellies|grotto|moray/ },
];

interface Hero {
  name: string;
  level: number;
  share: number;
  points: number;
}

/** Each hero's card reads: name, level or state, HP, 12/34, SP, 5/6. */
function readParty(texts: string[]): Hero[] {
  return texts.flatMap((text, at) => {
    if (text !== 'HP') return [];
    const [health, most] = texts[at + 1].split('/').map(Number);
    const level = Number(texts[at - 1].replace('Lv ', ''));
    return { name: texts[at - 2], level, share: health / most, points: parseInt(texts[at + 3]) };
  });
}

/** The rows of the list beside the commands, without their details. */
function sideRows(game: TestGame): string[] {
  const texts = game.texts();
  return texts.slice(texts.lastIndexOf('Flee') + 1).filter((text) => !/^[×\d]/.test(text));
}

export async function tap(game: TestGame, action: string): Promise<void> {
  await game.press(action);
  await game.step(1);
}

/** Whether the menu of commands is up. */
export function isAsking(game: TestGame): boolean {
  return game.screen === 'battle' && game.texts().includes('Attack');
}

/** Gives an order from a fresh menu: a command, then a row by name in each list that follows. */
export async function order(game: TestGame, command: string, ...rows: string[]): Promise<void> {
  for (let row = 0; row < COMMANDS.indexOf(command); row++) await tap(game, 'down');
  await tap(game, 'confirm');
  for (const row of rows) {
    // A lone monster needs no choosing.
    if (!isAsking(game)) return;
    const seen = sideRows(game).filter((text) => text !== 'Back');
    for (let at = 0; seen[at] !== row && at < seen.length; at++) {
      await tap(game, 'down');
      const last = sideRows(game).at(-2)!;
      if (!seen.includes(last)) seen.push(last);
    }
    if (row !== 'Back' && !seen.includes(row)) throw new Error(`no row "${row}" among: ${seen.join(' | ')}`);
    await tap(game, 'confirm');
  }
  if (isAsking(game) && rows.at(-1) !== 'Back') await tap(game, 'confirm');
}

function decide(game: TestGame): [command: string, ...rows: string[]] {
  const texts = game.texts();
  const items = game.flags.items as Record<string, number>;
  const party = readParty(texts);
  const me = party.find(({ name }) => texts.includes(`What will ${name} do?`))!;
  const advice = texts[texts.indexOf(`What will ${me.name} do?`) + 1];
  if (/Guard!|raises/.test(advice)) return ['Guard'];

  const fallen = party.find(({ share }) => share === 0);
  if (fallen && items['smelling-salts'] > 0) return ['Items', 'Smelling Salts', fallen.name];
  const [weakest] = party.filter(({ share }) => share > 0).toSorted((a, b) => a.share - b.share);
  if (weakest.share < LOW_SHARE) {
    if (me.name === 'Mira' && me.points >= MEND_COST) return ['Skills', 'Mend', weakest.name];
    if (items.potion > 0) return ['Items', 'Potion', weakest.name];
    if (items['big-potion'] > 0) return ['Items', 'Big Potion', weakest.name];
  }
  const blow = BLOWS.find(
    ({ hero, level, cost, battles }) =>
      hero === me.name && level <= me.level && cost <= me.points && battles.test(game.stage),
  );
  if (blow) return ['Skills', blow.name];
  if (game.stage === 'moray' && items.tonic > 0) return ['Items', 'Tonic', me.name];
  return game.stage === 'moray' && items.bomb > 0 ? ['Items', 'Bomb'] : ['Attack'];
}

/** Plays until the battle is over. */
export async function fight(game: TestGame): Promise<void> {
  for (let presses = 0; game.screen === 'battle'; presses++) {
    if (presses > MOST_PRESSES) throw new Error(`the battle is stuck at: ${game.texts().join(' | ')}`);
    if (game.texts().includes('Back')) await tap(game, 'cancel');
    else if (isAsking(game)) await order(game, ...decide(game));
    else {
      await game.press('confirm');
      if (game.screen === 'battle') await game.step(6);
    }
  }
}
