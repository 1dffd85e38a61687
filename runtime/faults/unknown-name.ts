// The error for a name that a running game does not have. A built game downloads the code that finds a
// likely name only with its error page, so until then the error carries what that code will need.

import { noSuch } from './suggest.ts';

/** `isBuiltGame` is defined by `tools/vite/build-plugin.ts`. */
type Meta = ImportMeta & { isBuiltGame?: true };

/** `lead` starts the message, as in `flag "mood" has `. */
export function unknownName(what: string, typed: string, known: Iterable<string>, lead: string = ''): Error {
  if (!(import.meta as Meta).isBuiltGame) return new Error(lead + noSuch(what, typed, known));
  return Object.assign(new Error(`${lead}no ${what} ${JSON.stringify(typed)}`), {
    unknownName: { typed, known: [...known] },
  });
}
