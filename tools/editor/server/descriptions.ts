// What the project knows about its files: which there are, and each one's schema and assets.

import { type Assets, fileOf, folderOf, resolvePath } from '../../../runtime/assets/asset.ts';
import { tableFile } from '../../../runtime/project/project.ts';
import { filesUnder, findJsonNames, readStage } from '../../project/files.ts';
import type { LoadedProject } from '../../project/load-project.ts';
import { editorSchemas } from '../../vscode/json-schemas.ts';
import type { Description, Outline } from '../shared/protocol.ts';

export function outlineOf({ root, project, screens }: LoadedProject): Outline {
  return {
    title: String(project.game.title),
    screens: screens.map(({ name, stages, definition }) => ({
      name,
      stages,
      takesStages: !!definition?.stage,
    })),
    tables: findJsonNames(root, '_data'),
    scripts: filesUnder(root, 'stages').filter((file) => /\.yarn$/i.test(file)),
  };
}

function fromRoot(folder: string, assets: Assets = {}): Description['assets'] {
  return Object.fromEntries(
    Object.entries(assets).map(([name, asset]) => [
      name,
      { ...(typeof asset === 'object' && asset), file: resolvePath(folder, fileOf(asset)) },
    ]),
  );
}

export function describeFile(loaded: LoadedProject, file: string): Description {
  const [, folder, name] = /^stages\/([^/]+)\/([^/]+)\.json$/.exec(file) ?? [];
  if (!name) return { kind: /\.yarn$/i.test(file) ? 'script' : 'map', assets: {} };
  const isTable = folder === '_data';
  const screen = loaded.screens.find((each) =>
    isTable ? each.definition?.tables?.[name] : each.name === folder,
  );
  const schemaName = isTable ? `_data/${name}.json` : `${folder}.json`;
  const files = [...Object.keys(screen?.definition?.tables ?? {}).map(tableFile), file];
  return {
    kind: isTable ? 'table' : 'stage',
    place: isTable ? undefined : { screen: folder, stage: name },
    schema: editorSchemas(loaded).find((each) => each.name === schemaName)?.schema,
    assets: Object.assign(
      screen ? fromRoot(loaded.project.screens[screen.name].folder, screen.definition?.assets) : {},
      ...files.map((each) => fromRoot(folderOf(each), readStage(loaded.root, each)?.header.$assets)),
    ),
  };
}
