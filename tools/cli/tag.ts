import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { filesUnder, namesIn } from '../project/files.ts';
import { parse } from '../yarn/syntax/parse.ts';
import { idsIn, tagLines } from '../yarn/tag-lines.ts';
import type { Command } from './command.ts';
import { readYarnFile } from './yarn-file.ts';

const isYarn = (file: string): boolean => /\.yarn$/i.test(file);

/** The other scripts that may run with these: those of the project that holds them, or else of their folder. */
function neighboursOf(fullPaths: string[]): string[] {
  const folders = new Set(fullPaths.map((full) => path.dirname(full)));
  const projects = new Set(
    [...folders].flatMap((folder) => /^(.*)[\\/]stages(?:[\\/]|$)/.exec(folder)?.[1] ?? []),
  );
  return [
    ...[...folders].flatMap((folder) => namesIn(folder, '.').map((name) => path.join(folder, name))),
    ...[...projects].flatMap((root) => filesUnder(root, 'stages').map((file) => path.join(root, file))),
  ].filter((file) => isYarn(file) && statSync(file, { throwIfNoEntry: false })?.isFile());
}

const tag: Command = {
  about: 'Give each line of the .yarn files its #line: id',
  arguments: ['[FILES...]'],
  async run(named, _, { cwd, print }): Promise<void> {
    const files = named.length > 0 ? named : filesUnder(cwd, 'stages').filter(isYarn);
    if (files.length === 0) throw new Error('there is no .yarn file under stages/; name the files to tag');
    const byPath = new Map(files.map((file) => [path.resolve(cwd, file), file]));
    const scripts = Array.from(byPath, ([full, file]) => {
      const { text, hasBom } = readYarnFile(cwd, file);
      return { full, bom: hasBom ? '\uFEFF' : '', parsed: parse(file, text) };
    });
    // Before anything is written: in a file with a fault, what looks like a line may be a broken command.
    throwFaults(scripts.flatMap(({ parsed }) => parsed.faults));
    const related = new Set([...byPath.keys(), ...neighboursOf([...byPath.keys()])]);
    const taken = new Set([...related].flatMap((full) => idsIn(readFileSync(full, 'utf8'))));
    for (const { full, bom, parsed } of scripts) {
      const { text, count } = tagLines(parsed, taken);
      if (count > 0) writeFileSync(full, bom + text);
      print(
        `${parsed.file}: ${count === 0 ? 'every line has an id' : `tagged ${count} ${count === 1 ? 'line' : 'lines'}`}`,
      );
    }
  },
};

export default tag;
