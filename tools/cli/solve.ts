import { formatFault } from '../../runtime/faults/fault.ts';
import { snapshotOf } from '../../saves/record.ts';
import { divertConsole } from '../headless/game-console.ts';
import { readSaveFile } from '../headless/save-file.ts';
import { loadProject } from '../project/load-project.ts';
import { type Limits, USUAL_LIMITS } from '../solve/graph/budget.ts';
import { formatReport } from '../solve/format-report.ts';
import type { Report } from '../solve/report-format.ts';
import { solveFile } from '../solve/solve-file.ts';
import { solveProject } from '../solve/solve-project.ts';
import { compileAlone } from '../yarn/play/compile-alone.ts';
import { type Command, type OptionValues, type Terminal, wholeNumber } from './command.ts';
import { readYarnFile } from './yarn-file.ts';

const EXIT_CODES = { proved: 0, stuck: 1, unknown: 2 };

async function reportOn(
  file: string | undefined,
  options: OptionValues,
  { cwd, complain }: Terminal,
): Promise<Report> {
  const limits: Limits = {
    seconds: wholeNumber(options, 'seconds', USUAL_LIMITS.seconds),
    megabytes: wholeNumber(options, 'megabytes', USUAL_LIMITS.megabytes),
    onProgress: complain,
  };
  if (file !== undefined) {
    if (options.save !== undefined) throw new Error('--save is for a project, so it cannot go with a file');
    const script = compileAlone(file, readYarnFile(cwd, file).text);
    for (const warning of script.warnings) complain(formatFault(warning));
    return solveFile(script, String(options.node ?? 'Start'), limits);
  }
  if (options.node !== undefined)
    throw new Error('--node is for one file: gameflag solve FILE.yarn --node TITLE');
  const loaded = await loadProject(cwd);
  const save =
    options.save === undefined
      ? undefined
      : readSaveFile(loaded.project, cwd, String(options.save), snapshotOf);
  return solveProject(loaded, limits, save);
}

/** As a shell needs it. */
function quoted(word: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

const solve: Command = {
  about: 'Prove that no player can get stuck. Exits with 0 if proved, 1 if stuck, and 2 if unknown',
  arguments: ['[FILE.yarn]'],
  options: {
    json: { type: 'boolean', about: 'print JSON' },
    save: { type: 'string', value: 'SAVE', about: 'start from this save file, not from a new game' },
    node: { type: 'string', value: 'TITLE', about: 'with a file: begin at this node, not at Start' },
    seconds: { type: 'string', value: 'N', about: `search for this long at most (${USUAL_LIMITS.seconds})` },
    megabytes: {
      type: 'string',
      value: 'N',
      about: `and with about this much memory (${USUAL_LIMITS.megabytes})`,
    },
  },
  async run([file], options, terminal): Promise<number> {
    const { print, complain } = terminal;
    let report: Report;
    try {
      report = await divertConsole(() => reportOn(file, options, terminal), complain);
    } catch (error) {
      // Exit code 1 would say that a player can get stuck.
      const reason = (error as Error).message;
      complain(reason);
      if (options.json)
        print(JSON.stringify({ verdict: 'unknown', deadEnds: [], unreached: [], doubt: { reason } }));
      return EXIT_CODES.unknown;
    }
    const node = options.node === undefined ? '' : ` --node ${quoted(String(options.node))}`;
    print(
      options.json
        ? JSON.stringify(report)
        : formatReport(report, file && `gameflag read ${quoted(file)}${node}`),
    );
    return EXIT_CODES[report.verdict];
  },
};

export default solve;
