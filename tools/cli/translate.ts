import { formatFault } from '../../runtime/faults/fault.ts';
import { gatherTexts } from '../check/gather-texts.ts';
import { FUZZY, isUsable } from '../po/po-file.ts';
import { loadProject } from '../project/load-project.ts';
import { packageRoot } from '../project/own-package.ts';
import { languageCode, readTranslations } from '../project/translations.ts';
import { type GameText, inlineTranslation } from '../translate/game-text.ts';
import { offeredBy, type Updated, updateFile } from '../translate/update-file.ts';
import type { Command } from './command.ts';

function summaryOf({ file, entries, isChanged }: Updated): string {
  const current = entries.filter(({ isObsolete }) => !isObsolete);
  const done = current.filter(isUsable).length;
  const fuzzy = current.filter(({ translation, flags }) => translation && flags.includes(FUZZY)).length;
  const counts = [
    [current.length - done - fuzzy, 'to translate'],
    [fuzzy, 'changed and marked fuzzy'],
    [entries.length - current.length, 'no longer in the game'],
  ].flatMap(([count, what]) => (count ? `, ${count} ${what}` : []));
  return `${isChanged ? `Wrote ${file}` : `${file} is up to date`}: ${done} of ${current.length} translated${counts.join('')}.`;
}

/** An entry holds one translation, so the others would be lost when the inline ones are removed. */
function clashesIn(texts: GameText[], language: string): string[] {
  return texts.flatMap(({ occurrences }) => {
    const [first, ...others] = occurrences.filter((each) => inlineTranslation(each, language));
    const other = others.find(
      (each) => inlineTranslation(each, language) !== inlineTranslation(first, language),
    );
    if (!other) return [];
    const message = `${first.place.file}:${first.place.line} has this text with another "${language}"; give one of them an "id" or a "context"`;
    return formatFault({ ...other.place, message, isWarning: true });
  });
}

const command: Command = {
  about: "Write or update a language's .po file, with every text of the game",
  arguments: ['LANGUAGE'],
  async run([name], _, { cwd, print }) {
    const loaded = await loadProject(cwd);
    const language = languageCode(name, loaded.project.game.languages);
    if (!language) throw new Error(`${JSON.stringify(name)} is not a language code such as "es" or "pt-BR"`);
    const texts = await gatherTexts(loaded);
    // The screens that `gameflag add` and `gameflag new` copy come translated.
    const ours = readTranslations(packageRoot, []);
    const offered = loaded.root === packageRoot ? new Map() : offeredBy(ours, language, texts);
    const updated = updateFile(loaded, texts, language, offered);
    print([...clashesIn(texts, language), summaryOf(updated)].join('\n'));
  },
};

export default command;
