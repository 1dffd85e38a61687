import path from 'node:path';
import { createFileCache } from '../../project/file-cache.ts';
import { filesUnder } from '../../project/files.ts';
import type { LoadedProject } from '../../project/load-project.ts';
import { kindOfFile, type Match } from '../shared/protocol.ts';
import { readText } from './stage-files.ts';

const MOST_MATCHES = 60;
const REACH = 40;

const texts = createFileCache<string>();

function textOf(root: string, file: string): string {
  try {
    return texts(path.join(root, file), () => readText(root, file) ?? '');
  } catch {
    // It is not text that the editor can open, which `check` reports.
    return '';
  }
}

/** The first lines of stages, tables and scripts that have this text, in any letter case. */
export function search({ root }: LoadedProject, wanted: string): Match[] {
  const needle = wanted.toLowerCase();
  const matches: Match[] = [];
  for (const file of filesUnder(root, 'stages').filter((each) => kindOfFile(each) !== 'other')) {
    const whole = textOf(root, file);
    if (!whole.toLowerCase().includes(needle)) continue;
    for (const [index, line] of whole.split(/\r\n?|\n/).entries()) {
      const at = line.toLowerCase().indexOf(needle);
      if (at < 0) continue;
      const text = line.slice(Math.max(0, at - REACH / 4), at + needle.length + REACH).trim();
      if (matches.push({ file, line: index + 1, text }) === MOST_MATCHES) return matches;
    }
  }
  return matches;
}
