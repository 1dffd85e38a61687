// The table that `gameflag battle` prints: a column for each of the tactics.

import { MOST_TURNS, type Summary } from './play-fights.ts';

export interface Report {
  battle: string;
  seed: number;
  party: string[];
  tactics: Record<string, Summary>;
}

const percent = (count: number, of: number): string => `${((100 * count) / of).toFixed(1)}%`;

function rowsOf(summaries: Summary[]): string[][] {
  const row = (name: string, cell: (summary: Summary) => string): string[] => [name, ...summaries.map(cell)];
  const items = new Set(summaries.flatMap(({ spent }) => Object.keys(spent.items)));
  return [
    row('Fights', ({ fights }) => String(fights)),
    row('Won', ({ won, fights }) => percent(won, fights)),
    ...(summaries.some(({ unfinished }) => unfinished > 0)
      ? [row('Unfinished', ({ unfinished, fights }) => percent(unfinished, fights))]
      : []),
    row('Turns', ({ turns }) => `${turns.mean.toFixed(1)} (${turns.least} to ${turns.most})`),
    row('Health lost', ({ spent }) => spent.health.toFixed(1)),
    row('Skill points spent', ({ spent }) => spent.points.toFixed(1)),
    ...Array.from(items, (item) => row(`${item} used`, ({ spent }) => (spent.items[item] ?? 0).toFixed(2))),
  ];
}

export function formatReport({ battle, seed, party, tactics }: Report): string {
  const summaries = Object.values(tactics);
  const rows = [['Tactics', ...Object.keys(tactics)], ...rowsOf(summaries)];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lineOf = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at])).join('   ');
  return [
    ...Object.entries(tactics).flatMap(([name, { log }]) =>
      log ? [[`The first fight, with tactics "${name}":`, ...log].join('\n')] : [],
    ),
    [`${battle}, seed ${seed}`, ...party.map((line) => `  ${line}`)].join('\n'),
    rows.map((row) => lineOf(row).trimEnd()).join('\n'),
    ...(summaries.some(({ unfinished }) => unfinished > 0)
      ? [`An unfinished fight was stopped after ${MOST_TURNS} turns. Can each side hurt the other?`]
      : []),
  ].join('\n\n');
}
