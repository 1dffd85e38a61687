import { test } from 'vitest';
import { expectLateStyleSheetIsUsed, expectWholeFontOnlyOnNeed } from '../browser/cut-font.ts';
import { expectLateFontIsUsed } from '../browser/late-font.ts';
import { openInWebKit } from './launch.ts';

test(
  'in WebKit, text is painted again when its font arrives late',
  () => expectLateFontIsUsed(openInWebKit),
  300_000,
);

test(
  'in WebKit, the whole font is fetched only for a typed character that the cut lacks',
  () => expectWholeFontOnlyOnNeed(openInWebKit),
  300_000,
);

test(
  'in WebKit, a game that starts before its style sheet arrives still gets its font',
  () => expectLateStyleSheetIsUsed(openInWebKit),
  300_000,
);
