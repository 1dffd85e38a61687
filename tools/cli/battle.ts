import { RANDOM } from '../../runtime/array/cells.ts';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { snapshotOf } from '../../saves/record.ts';
import { findBattle, openSimulator } from '../battle/open-simulator.ts';
import { known, readPartyChanges } from './party-options.ts';
import { playFights } from '../battle/play-fights.ts';
import { formatReport, type Report } from '../battle/report.ts';
import { divertConsole } from '../headless/game-console.ts';
import { withSettings } from '../headless/play-idle.ts';
import { readSaveFile } from '../headless/save-file.ts';
import { startArray } from '../headless/start-array.ts';
import { loadProject } from '../project/load-project.ts';
import { type Command, type OptionValues, wholeNumber } from './command.ts';

const MOST_TIMES = 100_000;

async function simulate(battle: string, options: OptionValues, cwd: string): Promise<Report> {
  const seed = wholeNumber(options, 'seed', 1);
  const times = wholeNumber(options, 'times', 1000);
  if (times < 1 || times > MOST_TIMES) throw new Error(`--times takes 1 to ${MOST_TIMES}, not ${times}`);
  const loaded = await loadProject(cwd);
  const { project } = loaded;
  throwFaults([...loaded.faults, ...loaded.screens.flatMap(({ fault }) => fault ?? [])]);
  const place = findBattle(loaded, battle);
  const start =
    options.load === undefined
      ? startArray(project, place)
      : readSaveFile(project, cwd, String(options.load), snapshotOf).gameflag;
  const gameflag = withSettings(project, start, (options.set ?? []) as string[]).with(RANDOM, seed);
  const simulator = await openSimulator(loaded, place, gameflag);
  const party = simulator.setParty(readPartyChanges(options, simulator));
  const chosen =
    options.tactics === undefined
      ? simulator.tactics
      : String(options.tactics)
          .split(',')
          .map((name) => known('tactics', name.trim(), simulator.tactics));
  const keepsLog = options.log === true;
  const summaries = chosen.map((tactics) => [
    tactics,
    playFights(simulator, gameflag, { tactics, times, keepsLog }),
  ]);
  return { battle: place.stage, seed, party, tactics: Object.fromEntries(summaries) };
}

const battle: Command = {
  about: 'Play a battle many times, and print the win rate, the turns and what was spent',
  arguments: ['BATTLE'],
  options: {
    party: {
      type: 'string',
      multiple: true,
      value: 'A,B=4',
      about: 'these members, each with a level if given',
    },
    level: { type: 'string', value: 'N', about: 'the level of every other member' },
    wear: { type: 'string', multiple: true, value: 'A=ITEM', about: 'put gear on a member; may be repeated' },
    items: { type: 'string', multiple: true, value: 'ITEM=3,ITEM', about: 'just these items in the bag' },
    load: { type: 'string', value: 'SAVE', about: "start from a save file's party, not a new game's" },
    set: { type: 'string', multiple: true, value: 'flag=value', about: 'set a flag; may be repeated' },
    tactics: { type: 'string', value: 'NAME', about: 'such as attack or sensible (each in turn)' },
    times: { type: 'string', value: 'N', about: 'fights to play (1000)' },
    seed: { type: 'string', value: 'N', about: 'seed the random numbers (1)' },
    log: { type: 'boolean', about: 'also tell the first fight, blow by blow' },
    json: { type: 'boolean', about: 'print JSON' },
  },
  async run([name], options, { cwd, print, complain }): Promise<void> {
    const report = await divertConsole(() => simulate(name, options, cwd), complain);
    print(options.json ? JSON.stringify(report) : formatReport(report));
  },
};

export default battle;
