// Reads and rewrites the `@font-face` rules of a built style sheet.

const LAST_CODE_POINT = 0x10ffff;
const STRING = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const COMMENT = String.raw`/\*.*?\*/`;
const URL = String.raw`url\(\s*(${STRING}|(?:\\.|[^)\\])*?)\s*\)`;
const FACE_OR_BRACE = new RegExp(
  String.raw`${COMMENT}|${STRING}|(?<face>@font-face\s*\{(?:${COMMENT}|${STRING}|[^}"'])*\})|[{}]`,
  'gis',
);

export type Range = [first: number, last: number];

/** Leaves out a rule inside another, such as `@media`, which means something else anywhere but there. */
export function takeFaces(sheet: string): { faces: string[]; rest: string } {
  const faces: string[] = [];
  let depth = 0;
  const rest = sheet.replace(FACE_OR_BRACE, (token, face?: string): string => {
    if (token === '{') depth++;
    if (token === '}') depth--;
    if (!face || depth > 0) return token;
    faces.push(face);
    return '';
  });
  return { faces, rest };
}

function descriptor(name: string): RegExp {
  return new RegExp(
    String.raw`(?<=[{;]\s*(?:${COMMENT}\s*)?)${name}\s*:((?:${STRING}|url\([^)"']*\)|[^;}])*);?`,
    'gis',
  );
}

/** The last one counts, as in any rule. */
function valueOf(face: string, name: string): string | undefined {
  return [...face.matchAll(descriptor(name))].at(-1)?.[1];
}

export function withDescriptor(face: string, name: string, value: string): string {
  return face.replace(descriptor(name), '').replace(/;?\s*\}$/, () => `;${name}:${value}}`);
}

/** The addresses of a face's files, best first. */
export function addressesOf(face: string): string[] {
  return Array.from((valueOf(face, 'src') ?? '').matchAll(new RegExp(URL, 'gis')), ([, address]) =>
    address.replace(/^["'](.*)["']$/s, '$1').replaceAll(/\\(.)/gs, '$1'),
  );
}

export function rangesOf(face: string): Range[] {
  const listed = [...(valueOf(face, 'unicode-range') ?? '').matchAll(/U\+([\da-f?]+)(?:-([\da-f]+))?/gi)];
  if (listed.length === 0) return [[0, LAST_CODE_POINT]];
  return listed.map(([, first, last = first]) => [
    parseInt(first.replaceAll('?', '0'), 16),
    Math.min(parseInt(last.replaceAll('?', 'f'), 16), LAST_CODE_POINT),
  ]);
}

export function isInRanges(codePoint: number, ranges: readonly Range[]): boolean {
  return ranges.some(([first, last]) => first <= codePoint && codePoint <= last);
}

/** `codePoints` are in rising order. */
export function rangesWithout(ranges: readonly Range[], codePoints: readonly number[]): Range[] {
  return ranges.flatMap(([first, last]): Range[] => {
    const holes = codePoints.filter((each) => first <= each && each <= last);
    return [first - 1, ...holes]
      .map((before, i): Range => [before + 1, (holes[i] ?? last + 1) - 1])
      .filter(([from, to]) => from <= to);
  });
}

export function formatRanges(ranges: readonly Range[]): string {
  return ranges
    .map(([first, last]) => `U+${first.toString(16)}${last > first ? `-${last.toString(16)}` : ''}`)
    .join();
}
