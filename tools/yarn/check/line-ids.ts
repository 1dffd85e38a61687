import type { Line, YarnFile } from '../syntax/tree.ts';
import { describePlace, type Findings, placeOf } from './findings.ts';
import type { Place } from './program.ts';

export interface PlacedLine {
  file: YarnFile;
  line: Line;
}

function placeOfTag({ file, line }: PlacedLine, name: string): Place {
  return placeOf(
    file,
    line.tags.find((tag) => tag.name === name)!,
  );
}

function checkShadow(
  shadow: PlacedLine,
  id: string,
  sources: Map<string, PlacedLine>,
  findings: Findings,
): void {
  const place = placeOfTag(shadow, `shadow:${id}`);
  const source = sources.get(id);
  const { whole } = shadow.line;
  if (!source)
    findings.refuse(
      place,
      findings.noSuch('line with the id', id, () => sources.keys()),
    );
  else if ([...whole, ...source.line.whole].some((part) => typeof part !== 'string'))
    findings.refuse(place, 'a line with {values} in it cannot be a shadow, or have one');
  else if (whole[0] !== source.line.whole[0])
    findings.refuse(
      place,
      `a shadow must have the same text as its source, at ${describePlace(placeOf(source.file, source.line))}`,
    );
}

/** The lines that have an id. No two may share one, and a shadow must match its source. */
export function gatherLineIds(lines: PlacedLine[], findings: Findings): Map<string, Line> {
  const sources = new Map<string, PlacedLine>();
  for (const placed of lines) {
    const { id } = placed.line;
    if (id === undefined) continue;
    const first = sources.get(id);
    if (!first) sources.set(id, placed);
    else {
      const where = describePlace(placeOf(first.file, first.line));
      findings.refuse(placeOfTag(placed, `line:${id}`), `the line at ${where} already has the id "${id}"`);
    }
  }
  for (const placed of lines)
    if (placed.line.shadowOf) checkShadow(placed, placed.line.shadowOf, sources, findings);
  return new Map(Array.from(sources, ([id, { line }]) => [id, line]));
}
