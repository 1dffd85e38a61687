// The solver's report, for a terminal.

import { printable } from '../../runtime/faults/fault.ts';
import type { DeadEnd, Ending, Report, RouteStep, Spot } from './report-format.ts';

/** A longer list keeps its start and its end. `--json` has it all. */
const MOST_LISTED = 60;

const spotText = ({ file, line }: Partial<Spot>): string => `${file}:${line}`;

function shortened(lines: string[]): string[] {
  const half = MOST_LISTED / 2;
  if (lines.length <= MOST_LISTED) return lines;
  return [
    ...lines.slice(0, half),
    `  … ${lines.length - MOST_LISTED} more; --json lists all`,
    ...lines.slice(-half),
  ];
}

function stepLines(steps: RouteStep[]): string[] {
  const runs: { text: string; times: number }[] = [];
  for (const { text } of steps) {
    if (runs.at(-1)?.text === text) runs.at(-1)!.times++;
    else runs.push({ text, times: 1 });
  }
  return shortened(
    runs.map(({ text, times }, i) => `  ${i + 1}. ${text}${times > 1 ? `, ${times} times` : ''}`),
  );
}

/** `readCommand` is given for one file, and is the command that plays it. */
function deadEndLines({ steps, lostAfter, choices, save, seed }: DeadEnd, readCommand?: string): string[] {
  const rolls = seed === undefined ? '' : ` --seed ${seed}`;
  return [
    lostAfter
      ? `${spotText(lostAfter)}: dead end: no ending can be reached after this step: ${lostAfter.text}`
      : 'Dead end: no ending can be reached from the start.',
    ...stepLines(steps),
    ...(save ? [`  A save that opens there: ${save}`] : []),
    ...(readCommand ? [`  To see it: ${readCommand} --choose ${choices.join(',') || '""'}${rolls}`] : []),
  ];
}

function endingLines({ name, walkthrough, ...spot }: Ending, { doubt }: Report): string[] {
  const heading = `${spotText(spot)}: ending "${name}"`;
  if (!walkthrough) return [`${heading} ${doubt ? 'was not reached' : 'cannot be reached'}`];
  return [
    `${heading} can be reached${walkthrough.steps.length > 0 ? ':' : ''}`,
    ...stepLines(walkthrough.steps),
  ];
}

function verdictLines({ verdict, deadEnds, doubt, progress }: Report): string[] {
  const why = doubt && `${doubt.file ? `${spotText(doubt)}: ` : ''}${doubt.reason}.`;
  const howFar =
    progress.steps > 0
      ? ` Play was seen to reach ${progress.reached} of the story's ${progress.steps} steps.`
      : '';
  if (verdict === 'unknown') return [`Unknown: ${why}${howFar}`];
  const found = `${deadEnds.length} dead end${deadEnds.length === 1 ? '' : 's'}`;
  return [
    ...(why ? [`It is not known what can never be seen: ${why}`] : []),
    verdict === 'proved' ? 'Proved: no player can get stuck.' : `Stuck: found ${found}.`,
  ];
}

export function formatReport(report: Report, readCommand?: string): string {
  const { deadEnds, endings, assumptions } = report;
  const unreached = report.unreached.filter(({ kind }) => kind !== 'ending');
  const listed = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [heading, ...shortened(lines)] : [];
  const paragraphs = [
    ...endings.map((ending) => endingLines(ending, report)),
    listed(
      'Never seen:',
      unreached.map((each) => `  ${spotText(each)}: ${each.kind}: ${each.text}`),
    ),
    listed(
      'Assumed:',
      assumptions.map((each) => `  ${each}`),
    ),
    ...deadEnds.map((deadEnd) => deadEndLines(deadEnd, readCommand)),
    verdictLines(report),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}
