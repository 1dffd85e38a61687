import { existsSync } from 'node:fs';
import path from 'node:path';
import { type FaultError, throwFaults } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { exitsOf } from '../check/flow.ts';
import { gatherTexts } from '../check/gather-texts.ts';
import { type LoadedProject, loadProject } from '../project/load-project.ts';
import { packageRoot } from '../project/own-package.ts';
import { linkedFiles } from '../scaffold/linked-files.ts';
import { nextSteps } from '../scaffold/next-steps.ts';
import { screenFiles } from '../scaffold/screen-files.ts';
import { conflictsIn, writeNewFiles } from '../scaffold/write-files.ts';
import { offeredBy, poFor, updateFile } from '../translate/update-file.ts';
import { writeVsCodeFiles } from '../vscode/vscode-files.ts';
import type { Command } from './command.ts';

/** For each of the game's languages that the other game has a .po file for. Returns a line for each file changed. */
async function copyTranslations(
  source: LoadedProject,
  game: LoadedProject,
  screen: string,
): Promise<string[]> {
  const languages = game.project.game.languages.filter((each) => poFor(source.translations, each));
  if (languages.length === 0) return [];
  try {
    const texts = await gatherTexts(game);
    return languages
      .map((language) => updateFile(game, texts, language, offeredBy(source.translations, language, texts)))
      .flatMap(({ file, isChanged }) => (isChanged ? `Added its translations to ${file}.` : []));
  } catch (error) {
    if (!(error as Partial<FaultError>).faults) throw error;
    return [
      `Its translations are not copied yet. Mend what "gameflag check" lists, then add "${screen}" again or run "gameflag translate ${languages[0]}".`,
    ];
  }
}

const command: Command = {
  about: 'Copy a screen into this game, with all that it needs',
  arguments: ['SCREEN'],
  options: { from: { type: 'string', value: 'DIR', about: 'The game to copy from; by default, ours' } },
  async run([name], options, terminal) {
    const from = path.resolve(terminal.cwd, String(options.from ?? packageRoot));
    // `loadProject` searches parent folders, so with a mistyped folder it would find the game being added to.
    if (!existsSync(path.join(from, 'game.ts'))) throw new Error(`no game.ts in ${from}`);
    const before = await loadProject(terminal.cwd);
    const source = await loadProject(from);
    const screen = source.screens.find((each) => each.name === name);
    if (!screen) throw new Error(noSuch('screen', name, Object.keys(source.project.screens)));
    throwFaults(screen.fault ? [{ ...screen.fault, file: path.join(source.root, screen.fault.file) }] : []);

    const files = new Map([...screenFiles(source.root, screen), ...(await linkedFiles(source, screen))]);
    // `shop.ts` and `shop/index.ts` are different files, but the same screen.
    const sameName = before.screens.filter((each) => each.name === name && each.file !== screen.file);
    const conflicts = [...sameName.map(({ file }) => file), ...conflictsIn(before.root, files)];
    if (conflicts.length > 0) {
      const heading = `Nothing was copied. Rename or remove these, which differ from what "${name}" brings:`;
      throw new Error([heading, ...conflicts].join('\n  '));
    }

    const written = writeNewFiles(before.root, files);
    const after = await loadProject(before.root);
    await writeVsCodeFiles(after);
    const done =
      written.length > 0 ? [`Added "${name}":`, ...written].join('\n  ') : `"${name}" is already here.`;
    terminal.print(
      [
        done,
        ...(await copyTranslations(source, after, name)),
        ...nextSteps(before, after, exitsOf(source, screen)),
      ].join('\n\n'),
    );
  },
};

export default command;
