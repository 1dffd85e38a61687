import { expect, test } from 'vitest';
import { createResources } from '../../runtime/assets/resources.ts';
import { readStageList } from '../../runtime/loading/read-stage-list.ts';
import { stageListFile } from '../../runtime/project/project.ts';
import { loadScreen } from '../../runtime/runner/load-screen.ts';
import { guidePictures } from '../../tests/novel-project.ts';
import { tempProject } from '../../tests/temp-project.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { loadProject } from '../project/load-project.ts';
import { stageLists } from './stage-indexes.ts';

const screen = (fields: string): string => `import { defineScreen, ref } from 'gameflag';
import * as z from 'zod';
export default defineScreen({ ${fields}, main() {} });`;

async function gameOf(count: number) {
  const stages = Array.from({ length: count }, (_, at) => [
    `stages/cave/洞 ${at}.json`,
    `\uFEFF{ "depth": ${at}, // Deep.\r\n"$assets": { "face": "art/face.png", "bat": "art/bat.png" }, "icon": "face", "title": "${at}" }`,
  ]);
  const { root, write } = tempProject({
    ...Object.fromEntries(stages),
    'stages/cave/art/face.png': guidePictures()[1][1],
    'screens/cave.ts': screen('stage: z.any()'),
    'screens/map.ts': screen('stageLists: { cave: z.object({ depth: z.int() }) }'),
    'screens/title.ts': screen('stageLists: { cave: z.object({ title: z.string(), icon: ref.sprite() }) }'),
  });
  const loaded = await loadProject(root);
  /** Loads the title, from this text of a list if there is one. */
  async function loadTitle(list?: string) {
    write({ [stageListFile('cave')]: list });
    Object.assign(loaded.project.screens.cave, { readList: list === undefined ? undefined : readStageList });
    const reads: string[] = [];
    const host = createNodeHost(root);
    const resources = createResources({ ...host, read: (file) => (reads.push(file), host.read(file)) });
    const { data } = await loadScreen(loaded.project, host, resources, { screen: 'title', stage: '' });
    return { reads, seen: [data!.stageLists, data!.fingerprint, [...data!.assets.sheets.keys()]] };
  }
  return { list: stageLists(loaded).get('cave'), loadTitle };
}

test('a list gives a screen what the stages themselves would, pictures and fingerprint included', async () => {
  const { list, loadTitle } = await gameOf(11);
  const { reads, seen } = await loadTitle(list);
  expect(reads).toEqual(['stages/cave.list.json', 'stages/cave/art/face.png']);
  expect(seen).toEqual((await loadTitle()).seen);
  await expect(loadTitle(list!.replace('"title":"2"', '"title":2'))).rejects.toThrow(
    'stages/cave.list.json:4:',
  );
});

test('ten stages get no list, so that replacing one in a build is all that it takes', async () => {
  expect((await gameOf(10)).list).toBeUndefined();
});
