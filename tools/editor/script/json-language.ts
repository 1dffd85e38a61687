import { StreamLanguage } from '@codemirror/language';

/** Colours JSON with comments, which may not parse. */
export const jsonLanguage = StreamLanguage.define<{ isInComment: boolean }>({
  name: 'jsonc',
  languageData: { commentTokens: { line: '//' } },
  startState: () => ({ isInComment: false }),
  token(stream, state): string | null {
    if (state.isInComment || stream.match('/*')) {
      state.isInComment = !stream.match(/^.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^"(\\.|[^"])*"?/)) return stream.match(/^\s*:/, false) ? 'propertyName' : 'string';
    if (stream.match(/^(-?\d[\d.e+-]*|true|false|null)/)) return 'number';
    stream.next();
    return null;
  },
});
