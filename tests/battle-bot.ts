// Fights a battle as a careful player would: by reading the screen, in English, and pressing buttons.
// It remembers nothing between turns, so it can take over a fight that was saved and loaded.

import type { TestGame } from 'gameflag/testing';

const MOST_PRESSES = 3000;
const LOW_SHARE = 0.4;
const COMMANDS = ['Attack', 'Skills', 'Items', 'Guard', 'Flee'];

/** Skills worth their cost, best first. */
const BLOWS = [
  { name: 'Anchor Swing', hero: 'Pip', level: 4, cost: 5, isWide: true },
  { name: 'Anchor Drop', hero: 'Pip', level: 1, cost: 3, isWide: false },
  // Mira keeps enough back to mend someone twice.
  { name: 'Breaker', hero: 'Mira', level: 2, cost: 4 + 6, isWide: true },
  { name: "Elmo's Fire", hero: 'Mira', level: 3, cost: 5 + 6, isWide: false },
];

interface Hero {
  name: string;
  level: number;
  share: number;
  points: number;
}

/** Each hero's panel reads: name, level or state, HP, 12/34, SP, 5/6. */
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
  return texts.slice(texts.lastIndexOf('Guard') + 1).filter((text) => !/^(Flee$|[×\d])/.test(text));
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
    const seen = sideRows(game);
    // Past the rows on show, each step down scrolls in one more.
    for (let at = 0; at < 99 && seen[at] !== row; at++) {
      await tap(game, 'down');
      if (at + 1 === seen.length) seen.push(sideRows(game).at(-1)!);
    }
    await tap(game, 'confirm');
  }
  if (isAsking(game)) await tap(game, 'confirm');
}

function decide(game: TestGame): [command: string, ...rows: string[]] {
  const texts = game.texts();
  const items = game.flags.items as Record<string, number>;
  const party = readParty(texts);
  const me = party.find(({ name }) => texts.includes(`What will ${name} do?`));
  // Anything else in the banner is a monster's warning.
  if (!me) return ['Guard'];

  const fallen = party.find(({ share }) => share === 0);
  if (fallen && items['smelling-salts'] > 0) return ['Items', 'Smelling Salts', fallen.name];
  const [weakest] = party.filter(({ share }) => share > 0).toSorted((a, b) => a.share - b.share);
  if (weakest.share < LOW_SHARE) {
    if (me.name === 'Mira' && me.points >= 3) return ['Skills', 'Mend', weakest.name];
    if (items.potion > 0) return ['Items', 'Potion', weakest.name];
    if (items['big-potion'] > 0) return ['Items', 'Big Potion', weakest.name];
  }
  const isCrowd = game.stage !== 'moray' && game.stage !== 'grotto-guard';
  const blow = BLOWS.find(
    ({ hero, level, cost, isWide }) =>
      hero === me.name && level <= me.level && cost <= me.points && (isCrowd || !isWide),
  );
  return blow ? ['Skills', blow.name] : ['Attack'];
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
