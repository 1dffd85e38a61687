import path from 'node:path';
import { hashText } from '../../runtime/array/ids.ts';
import { formatFault } from '../../runtime/faults/fault.ts';
import type { Place } from '../../runtime/project/places.ts';
import { divertConsole } from '../headless/game-console.ts';
import { faultOfChange } from '../headless/module-state.ts';
import { writeSaveFile } from '../headless/save-file.ts';
import { nameOfPlace } from '../playtest/archive.ts';
import { withCopies } from '../playtest/copies.ts';
import { explore, type Outcome } from '../playtest/explore.ts';
import { recordingOf } from '../playtest/gestures.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { type Command, wholeNumber } from './command.ts';

const DEFAULT_FRAMES = 15_000;

/** Writes the fault's replay, and returns what to say about it. */
function writeFault({ root, project }: LoadedProject, cwd: string, found: Outcome['cases'][number]): string {
  const { start, rows, finding, wasOpenedDirectly } = found;
  const name = `${finding.key.split(' ')[0]}-${(hashText(finding.key) >>> 0).toString(16)}.json`;
  const full = path.join(root, '.gameflag/faults', name);
  // The run ends in a fault, so there is no final hash to record.
  const replay = { ...recordingOf(rows), fingerprint: 0, hash: '' };
  writeSaveFile(project, full, { gameflag: start, replay }, 'Playtest');
  const file = path.relative(cwd, full);
  return [
    finding.text,
    ...(wasOpenedDirectly ? ['The bot opened its first screen directly, with the flags of a new game.'] : []),
    `Replay of ${rows.length} frames: ${file}`,
    `  gameflag run --replay ${file}\n`,
  ].join('\n');
}

function listed(heading: string, places: Place[]): string[] {
  return places.length > 0 ? [`${heading}: ${places.map(nameOfPlace).join(', ')}`] : [];
}

const playtest: Command = {
  about: 'Let a bot play, and write a replay for each fault that it finds',
  options: {
    screen: { type: 'string', value: 'S', about: 'start here, and open only this screen directly' },
    seed: { type: 'string', value: 'N', about: 'the same seed gives the same report (1)' },
    frames: { type: 'string', value: 'N', about: `updates to play (${DEFAULT_FRAMES})` },
  },
  async run(_, options, { cwd, print }): Promise<number> {
    const seed = wholeNumber(options, 'seed', 1);
    const plan = {
      screen: options.screen as string | undefined,
      seed,
      frames: wholeNumber(options, 'frames', DEFAULT_FRAMES),
    };
    const [loaded, { frames, reached, opened, missed, cases, warnings }] = await divertConsole(() =>
      withCopies(cwd, async (copies) => [copies.loaded, await explore(copies, plan)] as const),
    );
    print(
      [
        ...cases.map((found) => writeFault(loaded, cwd, found)),
        ...warnings.map((change) => formatFault({ ...faultOfChange(loaded.root, change), isWarning: true })),
        ...listed('Reached by play', reached),
        ...listed('Never reached by play, so opened directly', opened),
        ...listed('Never reached', missed),
        `Played ${frames} frames with seed ${seed}: ${cases.length || 'no'} fault${cases.length === 1 ? '' : 's'}.`,
      ].join('\n'),
    );
    return cases.length > 0 ? 1 : 0;
  },
};

export default playtest;
