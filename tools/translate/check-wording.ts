// Compares one translation with its source, for what the game has to be able to fill in and to read.

import { readFlag } from '../../runtime/flags/paths.ts';
import type { FlagView } from '../../runtime/flags/view.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { MENU_CONTEXT } from '../../runtime/text/catalog.ts';
import { readMarkup } from '../../runtime/text/markup.ts';
import { type GameText, placeholdersIn } from './game-text.ts';

export interface Flaw {
  message: string;
  isWarning: boolean;
}

function isFlag(flags: FlagView, name: string): boolean {
  try {
    readFlag(flags, name);
    return true;
  } catch {
    return false;
  }
}

const warning = (message: string): Flaw => ({ message, isWarning: true });

function markupFlaws(source: string, translation: string): Flaw[] {
  const { faults, unknownTags } = readMarkup(translation);
  const strange = unknownTags.filter(({ name }) => !source.includes(`[${name}`));
  return [
    ...faults.map(({ message }) => warning(`in the translation, ${message}`)),
    ...strange
      .slice(0, 1)
      .map(({ name }) => warning(`[${name}] is not a tag, and is not shown; write \\[ for a bracket`)),
  ];
}

export function flawsOf(
  { context, source, occurrences }: GameText,
  translation: string,
  flags: FlagView,
): Flaw[] {
  if (context === MENU_CONTEXT) {
    const [wanted, given] = [source, translation].map((each) => each.split('{}').length - 1);
    if (wanted === given) return [];
    return [warning(given < wanted ? 'the translation loses the {}' : 'the translation has a {} too many')];
  }
  const [wanted, given] = [source, translation].map(placeholdersIn);
  const hasMarkup = occurrences.some((each) => each.hasMarkup);
  // A language may need a flag that the source does not, as in [select value={gender} …].
  const shown = hasMarkup ? placeholdersIn(translation.replaceAll(/\[[^[\]]*\]/g, '')) : given;
  const invented = [...given]
    .filter((name) => !wanted.has(name) && !occurrences.every(({ values }) => values?.includes(name)))
    .flatMap((name): Flaw[] => {
      if (isFlag(flags, name))
        return shown.has(name)
          ? [warning(`the translation adds {${name}}, which the text does not have`)]
          : [];
      const cause = noSuch(
        'value',
        `{${name}}`,
        [...wanted].map((each) => `{${each}}`),
      );
      return [{ message: `the translation cannot be filled in: ${cause}`, isWarning: false }];
    });
  return [
    ...[...wanted]
      .filter((name) => !given.has(name))
      .map((name) => warning(`the translation loses {${name}}`)),
    ...invented,
    ...(hasMarkup ? markupFlaws(source, translation) : []),
  ];
}
