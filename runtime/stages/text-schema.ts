import * as z from 'zod';
import { readFlag } from '../flags/paths.ts';
import { PLACEHOLDER, type Text } from '../text/localize.ts';
import { messageWithHint, noSuch } from '../faults/suggest.ts';
import { inspection, type Inspector, type Report } from './inspection.ts';

/** `values` are the placeholders, beyond flags, that the text may have. */
export function inspectText(
  text: Text,
  values: string[],
  report: Report,
  { project, flags, file }: Inspector,
): void {
  const { languages } = project.game;
  const { textListener } = project;
  textListener?.hear(file, text, values);
  const versions: [string[], string][] =
    typeof text === 'string' ? [[[], text]] : Object.entries(text).map(([key, each]) => [[key], each]);
  for (const [path, version] of versions) {
    for (const [, name] of version.matchAll(PLACEHOLDER)) {
      try {
        if (name && !values.includes(name)) readFlag(flags, name);
      } catch (error) {
        report(path, messageWithHint(error));
      }
    }
  }
  if (typeof text === 'string' || 'text' in text || 'literal' in text) return;
  const missing = languages.filter(
    (language) => !text[language] && !textListener?.translated.includes(language),
  );
  if (missing.length > 0) report([], `missing translation: "${missing.join('", "')}"`, true);
  // A copied stage may have languages that this game lacks, which is fine. But if a translation is
  // missing too, the extra language is probably a typo for it.
  for (const language of missing.length > 0 ? Object.keys(text) : []) {
    if (!languages.includes(language)) report([language], noSuch('language', language, missing), true);
  }
}

/** For a text whose `values` are written beside it. The object that holds both must call `inspectText`. */
export function uncheckedText(): z.ZodType<Text> {
  return z.union([z.string(), z.record(z.string(), z.string())]);
}

/** `values` are the placeholders, beyond flags, that the screen will fill in. */
export function textSchema(...values: string[]): z.ZodType<Text> {
  return uncheckedText().check(
    inspection<Text>((text, report, inspector) => inspectText(text, values, report, inspector)),
  );
}
