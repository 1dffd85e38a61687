// CodeMirror holds a text with "\n" for every line ending, and no byte order mark. The file keeps its own.

import type { ChangeSet, Text } from '@codemirror/state';
import { keepingBom, lineEndingOf, offsetOf, type Splice, spliced, withoutBom } from '../shared/text.ts';

export function shownText(file: string): string {
  return withoutBom(file).replaceAll(/\r\n?/g, '\n');
}

/** The file, with the changes that were made to `shown`. */
export function withChanges(file: string, shown: Text, changes: ChangeSet): string {
  return keepingBom(file, (text): string => {
    const inFile = (position: number): number =>
      offsetOf(text, shown.lineAt(position).number, position - shown.lineAt(position).from + 1);
    const splices: Splice[] = [];
    changes.iterChanges((from, to, _from, _to, inserted) =>
      splices.push({
        from: inFile(from),
        to: inFile(to),
        insert: inserted.sliceString(0, undefined, lineEndingOf(text)),
      }),
    );
    return spliced(text, splices);
  });
}
