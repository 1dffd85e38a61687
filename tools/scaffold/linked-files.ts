// The files behind a screen's links, such as a map's tilesets and images or a stage's Yarn, wherever they are kept.

import { loadScreen } from '../../runtime/runner/load-screen.ts';
import { createResources } from '../../runtime/assets/resources.ts';
import { convertAll, sourceOf } from '../convert/project-files.ts';
import { createNodeHost } from '../headless/node-host.ts';
import { readExactly } from '../project/files.ts';
import type { LoadedProject, ScreenSource } from '../project/load-project.ts';
import type { FileSet } from './write-files.ts';

export async function linkedFiles(
  { root, project, yarn }: LoadedProject,
  screen: ScreenSource,
): Promise<FileSet> {
  const linked = new Set<string>();
  const host = createNodeHost(root);
  const resources = createResources({
    ...host,
    read(file): Promise<Uint8Array> {
      const source = sourceOf(file);
      if (source) linked.add(source);
      return host.read(file);
    },
  });
  // Only a schema knows which texts are links, so each stage is loaded. Its faults are for `check` to report.
  for (const stage of screen.stages.length > 0 ? screen.stages : [''])
    await loadScreen(project, host, resources, { screen: screen.name, stage }).catch(() => {});
  const conversions = await convertAll(root, [...linked]);
  const files = [
    ...conversions.flatMap(({ sources, assets }) => [...sources, ...assets]),
    ...[...linked].flatMap((file) => yarn.stages.get(file)?.paths ?? []),
  ];
  return new Map(files.map((file) => [file, Buffer.from(readExactly(root, file, Infinity))]));
}
