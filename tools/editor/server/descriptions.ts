// What the project knows about its files: which there are, and each one's schema, names and assets.

import { type Assets, folderOf } from '../../../runtime/assets/asset.ts';
import { createResources } from '../../../runtime/assets/resources.ts';
import type { Sheet } from '../../../runtime/drawing/sprites.ts';
import { loadAssets } from '../../../runtime/loading/load-assets.ts';
import { stageFile, tableFile } from '../../../runtime/project/project.ts';
import { namesIn } from '../../../runtime/stages/known-names.ts';
import { keyOfReference } from '../../../runtime/stages/reference-target.ts';
import { createNodeHost } from '../../headless/node-host.ts';
import { filesUnder, readStage } from '../../project/files.ts';
import { type LoadedProject, readLoadedStage, type ScreenSource } from '../../project/load-project.ts';
import { isYarn } from '../../project/yarn-files.ts';
import { grammarOf } from '../../project/yarn-target.ts';
import { rowsOf } from '../../vscode/json-schemas.ts';
import {
  type Description,
  kindOfFile,
  type Outline,
  placeOfFile,
  type Thumbnail,
} from '../shared/protocol.ts';
import { schemaOfFile } from './schemas.ts';
import { storyOf } from './story.ts';

export function outlineOf({ root, project, screens }: LoadedProject): Outline {
  const read = screens.flatMap(({ definition }) => Object.keys(definition?.tables ?? {}));
  return {
    title: project.game.title,
    firstScreen: project.game.firstScreen,
    screens: screens.map(({ name, stages, definition }) => ({
      name,
      stages,
      takesStages: !!definition?.stage,
      playsScripts: !!grammarOf(definition?.stage),
    })),
    tables: Object.keys(project.tables),
    missingTables: [...new Set(read)].filter((name) => !Object.hasOwn(project.tables, name)),
    scripts: filesUnder(root, 'stages').filter(isYarn),
  };
}

function thumbnailsOf(sheets: ReadonlyMap<string, Sheet>): Record<string, Thumbnail> {
  const entries = [...sheets].flatMap(([name, { picture, cuts, tags }]) =>
    [
      [name, 0] as const,
      ...Object.entries(tags).map(([tag, [first]]) => [`${name}:${tag}`, first] as const),
    ].map(([fullName, cut]) => {
      const { x, y, width, height } = cuts[cut];
      return [fullName, { file: (picture as { file?: string }).file, x, y, width, height }];
    }),
  );
  return Object.fromEntries(entries);
}

/** The names that a screen's files can use, given the stage that it is playing. */
async function describeScope(
  loaded: LoadedProject,
  screen: ScreenSource,
  stage: string,
  file: string,
): Promise<Pick<Description, 'names' | 'sprites' | 'sounds'>> {
  const { root, project } = loaded;
  const host = createNodeHost(root);
  const resources = createResources({
    ...host,
    decodePicture: async (bytes, image) => ({ ...(await host.decodePicture(bytes, image)), file: image }),
  });
  const files = [
    ...Object.keys(screen.definition?.tables ?? {}).map(tableFile),
    stageFile(screen.name, stage),
  ];
  const declared: [folder: string, assets: Assets][] = [
    [project.screens[screen.name].folder, screen.definition?.assets ?? {}],
    ...files.map((each): [string, Assets] => [folderOf(each), readStage(root, each)?.header.$assets ?? {}]),
  ];
  const all = await Promise.all(declared.map(([folder, assets]) => loadAssets(resources, folder, assets)));
  const sheets = new Map(all.flatMap((each) => [...each.sheets]));
  const namesFor = namesIn({
    project,
    // A stage's own come first in a list, since they are the likeliest to be wanted.
    assets: Object.assign(
      {},
      ...declared.toReversed().map(([, assets]) => assets),
      ...declared.map(([, assets]) => assets),
    ),
    sheets,
    rows: rowsOf(project, screen),
    own: readLoadedStage(loaded, file)?.body.value,
  });
  const references = schemaOfFile(loaded, file)?.references ?? [];
  return {
    names: Object.fromEntries(references.map((each) => [keyOfReference(each), [...namesFor(each)]])),
    sprites: thumbnailsOf(sheets),
    sounds: Object.fromEntries(
      all.flatMap(({ sounds }) => [...sounds].map(([name, sound]) => [name, sound.file])),
    ),
  };
}

export async function describeFile(loaded: LoadedProject, file: string): Promise<Description> {
  const kind = kindOfFile(file);
  const playedBy = [...loaded.yarn.stages].find(([, { paths }]) => paths.includes(file))?.[0];
  const json = playedBy ?? file;
  const described = schemaOfFile(loaded, json);
  if (!described) return { kind, names: {}, sprites: {}, sounds: {} };
  const { screen, schema } = described;
  const stage = kind === 'table' ? (screen.stages[0] ?? '') : placeOfFile(json)!.stage;
  return {
    kind,
    place: { screen: screen.name, stage },
    schema: kind === 'script' ? undefined : schema,
    story: kind === 'table' ? undefined : storyOf(loaded, screen, json),
    ...(await describeScope(loaded, screen, stage, json)),
  };
}
