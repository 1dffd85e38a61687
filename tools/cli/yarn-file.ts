import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { throwFaults } from '../../runtime/faults/fault.ts';
import { closest } from '../../runtime/faults/suggest.ts';
import { decodeText } from '../../runtime/stages/json.ts';
import { MAX_FILE_BYTES } from '../../runtime/stages/limits.ts';
import { namesIn } from '../project/files.ts';

/** Reads a script that was named on the command line. `text` has no byte order mark. */
export function readYarnFile(cwd: string, file: string): { text: string; hasBom: boolean } {
  const full = path.resolve(cwd, file);
  const stats = statSync(full, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) {
    const near = stats ? undefined : closest(path.basename(full), namesIn(path.dirname(full), '.'));
    const message = stats
      ? 'this is a folder, not a script'
      : `no such file${near ? `; did you mean "${near}"?` : ''}`;
    throwFaults([{ file, line: 1, column: 1, message }]);
  }
  // `decodeText` refuses anything over the limit by its length, so a huge file need not be read.
  const bytes = stats!.size > MAX_FILE_BYTES ? Buffer.alloc(MAX_FILE_BYTES + 1) : readFileSync(full);
  return { text: decodeText(file, bytes), hasBom: bytes.toString('utf8', 0, 3) === '\uFEFF' };
}
