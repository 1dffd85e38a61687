// What itch.io accepts as an HTML game: "ZIP file requirements" at https://itch.io/docs/creators/html5.

const MB = 1_000_000;
const MOST_FILES = 1000;
const LONGEST_PATH = 240;
const LARGEST_FILE = 200 * MB;
const LARGEST_SITE = 500 * MB;

const FOLDERS_NAMED = 3;

const figure = (number: number): string => number.toLocaleString('en');
const megabytes = (bytes: number): string => `${figure(Math.ceil(bytes / MB))} MB`;

/** Such as "stages/level/ has 1,100, assets/ has 30". */
function fullestFolders(amounts: [file: string, amount: number][], word: (amount: number) => string): string {
  const totals = new Map<string, number>();
  for (const [file, amount] of amounts) {
    const folder = /^([^/]+\/){1,2}/.exec(file)?.[0] ?? './';
    totals.set(folder, (totals.get(folder) ?? 0) + amount);
  }
  return [...totals]
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, FOLDERS_NAMED)
    .map(([folder, total]) => `${folder} has ${word(total)}`)
    .join(', ');
}

function limitsPassed(sizes: ReadonlyMap<string, number>): string[] {
  const passed: string[] = [];
  const files = [...sizes];
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  if (files.length > MOST_FILES) {
    const folders = fullestFolders(
      files.map(([file]) => [file, 1]),
      figure,
    );
    passed.push(`It has ${figure(files.length)} files, and the limit is ${figure(MOST_FILES)}: ${folders}.`);
  }
  if (total > LARGEST_SITE) {
    const folders = fullestFolders(files, megabytes);
    passed.push(
      `It unpacks to ${megabytes(total)}, and the limit is ${megabytes(LARGEST_SITE)}: ${folders}.`,
    );
  }
  for (const [file, size] of files) {
    const { length } = Array.from(file);
    if (size > LARGEST_FILE)
      passed.push(`${file} is ${megabytes(size)}, and the limit for a file is ${megabytes(LARGEST_FILE)}.`);
    if (length > LONGEST_PATH)
      passed.push(`${file} has ${length} characters, and the limit for a path is ${LONGEST_PATH}.`);
  }
  return passed;
}

/** What to tell the author of a zip with files of these sizes. */
export function itchAdvice(sizes: ReadonlyMap<string, number>): string {
  const passed = limitsPassed(sizes);
  if (passed.length === 0) return 'Upload it to itch.io as an HTML game.';
  return [
    'It is over the limits of itch.io, which will not run it:',
    ...passed.map((line) => `  ${line}`),
    'Bring it under them, or put the site on another host, such as GitHub Pages. See "itch.io" in docs/publishing.md.',
  ].join('\n');
}
