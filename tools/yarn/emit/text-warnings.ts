// What would look wrong in a line, but does not stop a story. Broken markup is shown as it was written, and an
// unknown tag is dropped.

import type { Fault } from '../../../runtime/faults/fault.ts';
import { closest } from '../../../runtime/faults/suggest.ts';
import { MARKUP_TAGS, readMarkup } from '../../../runtime/text/markup.ts';
import { MAX_FAULTS } from '../syntax/limits.ts';
import type { Line, YarnFile } from '../syntax/tree.ts';
import { slipIn } from './slips.ts';
import { surveyOf } from './survey.ts';

function unknownTag(name: string): string {
  const guess = closest(name, MARKUP_TAGS);
  const advice = guess ? `did you mean [${guess}]?` : 'write "\\[" to show a bracket';
  return `[${name}] is no tag of the dialogue box, and is left out; ${advice}`;
}

function markupWarning(file: YarnFile, { whole, start, end }: Line, knowsTags: boolean): Fault | undefined {
  const written = file.text.slice(start, end);
  if (!written.includes('[')) return undefined;
  const source = whole
    .map((part) => (typeof part === 'string' ? part.replaceAll(/[{}]/g, '$&$&') : '{0}'))
    .join('');
  const { faults, unknownTags } = readMarkup(source);
  const unknown = knowsTags ? unknownTags.map((tag) => ({ ...tag, message: unknownTag(tag.name) })) : [];
  const [first] = [...unknown, ...faults];
  if (!first) return undefined;
  const at = written.indexOf(source.slice(first.offset, first.offset + first.length));
  const [offset, length] = at < 0 ? [start, end - start] : [start + at, first.length];
  return { ...file.faultAt(offset, length, first.message), isWarning: true };
}

function slipWarning(file: YarnFile, line: Line, variables: ReadonlySet<string>): Fault | undefined {
  const slip = slipIn(file, line, variables);
  return slip && { ...file.faultAt(slip.start, slip.end - slip.start, slip.message), isWarning: true };
}

/** With `knowsTags` false any tag will do, as in a script that is written for another engine. */
export function textWarnings(file: YarnFile, variables: ReadonlySet<string>, knowsTags: boolean): Fault[] {
  return surveyOf(file)
    .statements.flatMap(
      (line) =>
        (line.kind === 'line' &&
          (markupWarning(file, line, knowsTags) ?? slipWarning(file, line, variables))) ||
        [],
    )
    .slice(0, MAX_FAULTS);
}
