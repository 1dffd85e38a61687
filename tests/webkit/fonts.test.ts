import { test } from 'vitest';
import { expectLateFontIsUsed } from '../browser/late-font.ts';
import { openInWebKit } from './launch.ts';

test(
  'in WebKit, text is painted again when its font arrives late',
  () => expectLateFontIsUsed(openInWebKit),
  300_000,
);
