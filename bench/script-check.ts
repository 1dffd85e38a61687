// How a project with a long Yarn script fares: the time to check it, the room that it takes in the array, and
// whether skip still knows what was read. It needs no browser, and also runs as `npx tsx bench/script-check.ts`.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Driver } from '../runtime/driver/driver.ts';
import { throwFaults } from '../runtime/faults/fault.ts';
import { freshArray } from '../runtime/flags/fresh-array.ts';
import { ACTIONS, createChannels, HELD, PRESSED } from '../runtime/input/channels.ts';
import { Pace } from '../runtime/reading/pace.ts';
import { ReadLines } from '../runtime/reading/read-lines.ts';
import { node, yarnGame } from '../tests/yarn-game.ts';
import { checkProject } from '../tools/check/check-project.ts';
import { createNodeHost } from '../tools/headless/node-host.ts';
import { cellsForFlags, endOf } from '../tools/project/assign-cells.ts';
import { type LoadedProject, readProject } from '../tools/project/load-project.ts';
import { openModules } from '../tools/project/modules.ts';
import { type Result, rounded, summary } from './harness/results.ts';

const LINES_PER_SCENE = 50;
const VARIABLES = 40;
const WARM_UPS = 3;
const ROUNDS = 5;
const LAST_LINE = 'The end.';

/** Each scene has a choice, a condition, a `once`, a line group and commands, and asks about the scene before. */
function scene(at: number, isLast: boolean): string {
  const variable = `$score${at % VARIABLES}`;
  const body = [
    `Mira: We meet in scene ${at} for the first time. <<once>>`,
    `=> Captain Brine: Fair winds in scene ${at}.`,
    `=> Captain Brine: Foul winds in scene ${at}.`,
    `<<if visited("Scene${Math.max(0, at - 1)}") and ${variable} >= 0>>`,
    `    You have [b]{${variable}}[/b] points in scene ${at}.`,
    '<<endif>>',
    `-> Take the rope of scene ${at}.`,
    '    <<give rope>>',
    `    <<set ${variable} += 1>>`,
    `-> Leave it. <<if $gold < ${at}>>`,
    '    <<move hero by=0,-1 together>>',
  ];
  // A node also has a title, two rules and a last statement.
  for (let i = body.length; i < LINES_PER_SCENE - 4; i++)
    body.push(`Mira: This is line ${i} of scene ${at}, and it goes on a little. #line:s${at}-${i}`);
  return node(`Scene${at}`, ...body, isLast ? LAST_LINE : `<<jump Scene${at + 1}>>`);
}

function writeProject(root: string, lines: number): void {
  const count = lines / LINES_PER_SCENE;
  const story = Array.from({ length: count }, (_, at) => scene(at, at === count - 1)).join('');
  const files = {
    'package.json': '{ "type": "module" }',
    'game.ts': `export default { id: 'long', title: 'Long' };`,
    ...yarnGame(story, { events: { start: { on: 'entry', do: 'Scene0' } } }),
  };
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), content);
  }
}

/** Skips until a line that is not to be skipped, taking each first answer. Returns that line. */
async function skipThrough(
  { root, project }: LoadedProject,
  read: ReadLines,
  skipsUnread: boolean,
): Promise<string | undefined> {
  const driver = new Driver(project, createNodeHost(root));
  await driver.load({ gameflag: freshArray(project.flags, 1) });
  const pace = new Pace({ driver, read, settings: () => ({ skipsUnread }), isSpeaking: () => false });
  const actions = Object.keys(project.actions);
  let updates = 0;
  function next(): Int32Array {
    const row = createChannels(actions.length);
    const isAsked = driver.visit!.shownLine?.answers !== undefined;
    if (isAsked && updates++ % 2 === 0) row[ACTIONS + actions.indexOf('confirm')] = HELD | PRESSED;
    pace.setMode('skip');
    pace.beforeUpdate(row);
    return row;
  }
  for (;;) {
    await driver.play({ next }, 1);
    const line = driver.visit!.shownLine;
    if (line && !line.answers && (line.text === LAST_LINE || !pace.canSkip)) return line.words();
  }
}

/** Reads the story once, and then starts a new game with only the stored record. Returns its size in bytes. */
async function checkSkipping(loaded: LoadedProject): Promise<number> {
  const first = new ReadLines();
  if ((await skipThrough(loaded, first, false)) === LAST_LINE) throw new Error('skip passed unread lines');
  await skipThrough(loaded, first, true);
  let record = '';
  await first.store(async (added) => void (record = added));
  const second = new ReadLines();
  second.merge(record);
  const stop = await skipThrough(loaded, second, false);
  if (stop !== LAST_LINE) throw new Error(`skip stopped at a line that was read: ${stop}`);
  return record.length;
}

export async function scriptCheck(name: string): Promise<Result[]> {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'gameflag-bench-')));
  writeProject(root, LINES_PER_SCENE);
  mkdirSync(path.join(root, 'node_modules'));
  const zod = realpathSync(path.join(import.meta.dirname, '../node_modules/zod'));
  symlinkSync(zod, path.join(root, 'node_modules/zod'), 'junction');
  // Opened once, so that the time to start Vite does not flatter the ratio.
  const modules = await openModules(root);

  /** In processor time, which a busy machine distorts less. */
  async function timeCheck(lines: number): Promise<number> {
    writeProject(root, lines);
    const before = process.cpuUsage();
    throwFaults(await checkProject(await readProject(root, modules)));
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  }

  try {
    // The short script goes first, so that it does not pay for collecting the long one's garbage.
    const short: number[] = [];
    const long: number[] = [];
    while (short.length < WARM_UPS + ROUNDS) short.push(await timeCheck(5000));
    while (long.length < ROUNDS) long.push(await timeCheck(50_000));
    const loaded = await readProject(root, modules);
    const { flags, game } = loaded.project;
    const cells = Math.ceil(Math.max(...Object.values(flags).map(endOf)) / 32);
    const figures: [string, Pick<Result, 'value' | 'spread'>, string][] = [
      ['', summary(long.map((ms, round) => ms / short[WARM_UPS + round])), 'times'],
      ['-50k', summary(long), 'ms'],
      ['-array', { value: rounded((100 * cells) / cellsForFlags(game.freeCells)) }, '% full'],
      ['-read', { value: rounded((await checkSkipping(loaded)) / 1000) }, 'kB'],
    ];
    return figures.map(([suffix, figure, unit]) => ({
      case: name + suffix,
      subject: 'gameflag',
      ...figure,
      unit,
    }));
  } finally {
    await modules.close();
    rmSync(root, { recursive: true });
  }
}

if (process.argv[1] === import.meta.filename) console.table(await scriptCheck('script-check'));
