import { existsSync } from 'node:fs';
import path from 'node:path';
import type { FaultError } from '../../runtime/faults/fault.ts';
import { gatherTexts } from '../check/gather-texts.ts';
import { type LoadedProject, loadProject } from '../project/load-project.ts';
import { packageRoot } from '../project/own-package.ts';
import { bringFont } from '../scaffold/font.ts';
import { nextSteps, quoted } from '../scaffold/next-steps.ts';
import { planCopy } from '../scaffold/plan-copy.ts';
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

/** A line for each folder, or for the file itself where a folder has only one. */
function byFolder(files: string[]): string[] {
  const folderOf = (file: string): string => file.split('/').slice(0, 2).join('/');
  return [...new Set(files.map(folderOf))].toSorted().map((folder) => {
    const inside = files.filter((file) => folderOf(file) === folder);
    return inside.length > 1 ? `${folder}/ (${inside.length} files)` : inside[0];
  });
}

const command: Command = {
  about: 'Copy screens into this game, with all that they need',
  arguments: ['SCREEN', '[MORE...]'],
  options: {
    from: { type: 'string', value: 'DIR', about: 'The game to copy from; by default, ours' },
    'no-stages': { type: 'boolean', about: "Leave that game's stages and rows out, to write your own" },
  },
  async run(names, options, terminal) {
    const from = path.resolve(terminal.cwd, String(options.from ?? packageRoot));
    // `loadProject` searches parent folders, so with a mistyped folder it would find the game being added to.
    if (!existsSync(path.join(from, 'game.ts'))) throw new Error(`no game.ts in ${from}`);
    const before = await loadProject(terminal.cwd);
    const source = await loadProject(from);
    const withStages = !options['no-stages'];
    const { screens, files } = await planCopy(source, before, names, withStages);
    const added = quoted(screens.map(({ name }) => name));

    // `shop.ts` and `shop/index.ts` are different files, but the same screen.
    const sameName = before.screens.filter((each) =>
      screens.some(({ name, file }) => each.name === name && each.file !== file),
    );
    const conflicts = [...sameName.map(({ file }) => file), ...conflictsIn(before.root, files)];
    if (conflicts.length > 0) {
      const heading = `Nothing was copied. Rename or remove these, which differ from what comes with ${added}:`;
      throw new Error([heading, ...conflicts].join('\n  '));
    }

    const written = writeNewFiles(before.root, files);
    const after = await loadProject(before.root);
    await writeVsCodeFiles(after);
    const brought = screens.map(({ name }) => name).filter((name) => !names.includes(name));
    terminal.print(
      [
        written.length > 0
          ? [`Added ${added}:`, ...byFolder(written)].join('\n  ')
          : `${added} ${screens.length > 1 ? 'are' : 'is'} already here.`,
        ...(brought.length > 0
          ? [
              `${quoted(brought)} came too, because the stages lead there. To write stages of your own instead, add with --no-stages.`,
            ]
          : []),
        ...(written.length > 0 ? bringFont(source.root, before.root) : []),
        ...(await copyTranslations(source, after, names[0])),
        ...nextSteps({ source, before, after, screens, withStages }),
      ].join('\n\n'),
    );
  },
};

export default command;
