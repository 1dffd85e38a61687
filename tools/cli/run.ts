import { statSync } from 'node:fs';
import path from 'node:path';
import { hashOf } from '../../runtime/runner/hash.ts';
import type { GameState } from '../../runtime/runner/runner.ts';
import { snapshotOf } from '../../saves/record.ts';
import { momentOf } from '../headless/crash.ts';
import { exactSnapshot } from '../headless/exact-snapshot.ts';
import { divertConsole } from '../headless/game-console.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { playIdle } from '../headless/play-idle.ts';
import { playReplay } from '../playtest/play-replay.ts';
import { readSaveFile, refuseToReplace, writeSaveFile } from '../headless/save-file.ts';
import { startArray } from '../headless/start-array.ts';
import { type Copies, withCopies } from '../playtest/copies.ts';
import { type Command, type OptionValues, type Terminal, wholeNumber } from './command.ts';

type TextOptions = Partial<Record<'screen' | 'stage' | 'load' | 'replay' | 'save', string>>;

/** The options that cannot go with each kind of file, because the file says how the game starts. */
const CONFLICTS = {
  replay: ['load', 'screen', 'stage', 'seed', 'set'],
  load: ['screen', 'stage', 'seed'],
};

const SETBACKS = {
  updated: 'the game has changed since it was saved',
  'line-changed': 'the script has changed, so the save goes on from an earlier label',
  'scene-changed': 'the script has changed, so part of it may be skipped or repeated',
  'too-long': 'it was saved too long after entering the screen',
};

function refuseContradictions(options: OptionValues, cwd: string): void {
  const identity = (file: unknown): string | undefined => {
    const stats = statSync(path.resolve(cwd, String(file)), { throwIfNoEntry: false, bigint: true });
    return stats && `${stats.dev} ${stats.ino}`;
  };
  for (const [source, conflicting] of Object.entries(CONFLICTS)) {
    if (options[source] === undefined) continue;
    const other = conflicting.find((name) => options[name] !== undefined);
    if (other) throw new Error(`--${source} cannot go with --${other}: the file says how the game starts`);
    const target = options.save !== undefined && identity(options.save);
    if (target && target === identity(options[source]))
      throw new Error(`--save would overwrite the file that --${source} reads; name another`);
  }
}

function play(copies: Copies, options: OptionValues, terminal: Terminal): Promise<GameState> {
  const { project } = copies.loaded;
  const { screen, stage, load, replay } = options as TextOptions;
  const frames = wholeNumber(options, 'frames', 0);
  if (replay !== undefined)
    return playReplay(copies, terminal, replay, options.frames === undefined ? undefined : frames);
  return playIdle(copies.loaded, {
    from:
      load === undefined
        ? { gameflag: startArray(project, { screen, stage, seed: wholeNumber(options, 'seed', 1) }) }
        : readSaveFile(project, terminal.cwd, load, snapshotOf),
    settings: (options.set ?? []) as string[],
    frames,
    onSetback: (setback) =>
      terminal.complain(`${load}: ${SETBACKS[setback]}, so it starts from its checkpoint`),
  });
}

async function playAndSave(copies: Copies, options: OptionValues, terminal: Terminal): Promise<string> {
  const { project, root } = copies.loaded;
  const { save } = options as TextOptions;
  const game = await play(copies, options, terminal);
  const moment = momentOf(game);
  if (save !== undefined) {
    const snapshot = await exactSnapshot(game, createNodeHost(root));
    const place = [moment.screen, moment.stage].filter(Boolean).join(' / ');
    writeSaveFile(project, path.resolve(terminal.cwd, save), snapshot, place);
  }
  return JSON.stringify({
    ...moment,
    flags: game.flags,
    gameflag: [...game.gameflag],
    hash: hashOf(game),
  });
}

const run: Command = {
  about: 'Play without a browser, and print the state as JSON',
  options: {
    screen: { type: 'string', value: 'S', about: 'open this screen, not the first' },
    stage: { type: 'string', value: 'N', about: 'with this stage, not its first' },
    set: { type: 'string', multiple: true, value: 'flag=value', about: 'set a flag; may be repeated' },
    seed: { type: 'string', value: 'N', about: 'seed the random numbers (1)' },
    load: { type: 'string', value: 'SAVE', about: 'carry on from a save file' },
    replay: { type: 'string', value: 'FILE', about: "play a replay's input, with the checks of playtest" },
    frames: { type: 'string', value: 'N', about: 'updates to play (0, or the whole replay)' },
    save: { type: 'string', value: 'OUT', about: 'write a save file at the end' },
  },
  async run(_, options, terminal): Promise<void> {
    refuseContradictions(options, terminal.cwd);
    if (options.save !== undefined) refuseToReplace(terminal.cwd, String(options.save));
    const work = (): Promise<string> =>
      withCopies(terminal.cwd, (copies) => playAndSave(copies, options, terminal));
    terminal.print(await divertConsole(work, terminal.complain));
  },
};

export default run;
