// Two kinds of file that only a game with many stages gets in its build.

import { createHash } from 'node:crypto';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { type Project, stageFile, stageListFile } from '../../runtime/project/project.ts';
import { memo } from '../../runtime/caching/memo.ts';
import { MAX_FILE_BYTES } from '../../runtime/stages/limits.ts';
import { listStage } from '../../runtime/stages/listed-stage.ts';
import { FEW_NAMES } from '../project/abridging.ts';
import { readStage } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';

/** A list of up to this many stages reads their own files, so that one replaced in the build shows there too. */
const FEW_LISTED = 10;

/** Just what some screen's `stageLists` asks of a stage, as the stage has it. */
function listedPart({ root, screens }: LoadedProject, owner: string, stage: string): object {
  const json = readStage(root, stageFile(owner, stage))!;
  const parts = screens.flatMap(({ definition }) => {
    const schema = definition?.stageLists?.[owner];
    return schema ? listStage(json, schema, '') : [];
  });
  const wanted = new Set(parts.flatMap(({ body }) => Object.keys(body.value as object)));
  const $assets = Object.assign({}, ...parts.map(({ header }) => header.$assets));
  return {
    ...(Object.keys($assets).length > 0 && { $assets }),
    // In the stage's order, which its fingerprint depends on.
    ...Object.fromEntries(Object.entries(json.body.value ?? {}).filter(([key]) => wanted.has(key))),
  };
}

const lists = new WeakMap<LoadedProject, Map<string, string>>();

/** By the screen whose stages are listed: the text of its `stageListFile`, with a line for each stage. */
export function stageLists(loaded: LoadedProject): ReadonlyMap<string, string> {
  return memo(lists, loaded, () => {
    const listed = loaded.screens.flatMap(({ definition }) => Object.keys(definition?.stageLists ?? {}));
    const texts = loaded.screens
      .filter(({ name, stages }) => listed.includes(name) && stages.length > FEW_LISTED)
      .map(({ name, stages }): [string, string] => {
        const lines = stages.map(
          (stage) => `${JSON.stringify(stage)}:${JSON.stringify(listedPart(loaded, name, stage))}`,
        );
        return [name, `{\n${lines.join(',\n')}\n}\n`];
      });
    return new Map(texts.filter(([, text]) => Buffer.byteLength(text) <= MAX_FILE_BYTES));
  });
}

/** The names of a large game's stages and flags. The file is named by its content, so it always fits its script. */
export function namesFile({
  flags,
  screens,
  abridging,
}: Project): { file: string; text: string } | undefined {
  const stages = Object.fromEntries(Object.entries(screens).map(([name, entry]) => [name, entry.stages]));
  if (!abridging && Object.values(stages).flat().length <= FEW_NAMES) return undefined;
  const text = JSON.stringify({ flags, stages });
  return { file: `stages/names-${createHash('sha256').update(text).digest('hex').slice(0, 12)}.json`, text };
}

/** `loaded` gives the project once the build has started. */
export function stageIndexPlugin(loaded: () => LoadedProject): Plugin {
  return {
    name: 'gameflag:stage-indexes',
    apply: 'build',
    // The names then download beside the script, and not after it.
    transformIndexHtml(): HtmlTagDescriptor[] {
      const names = namesFile(loaded().project);
      const attrs = { rel: 'preload', as: 'fetch', crossorigin: true, href: names?.file };
      return names ? [{ tag: 'link', attrs, injectTo: 'head' }] : [];
    },
    generateBundle(): void {
      const names = namesFile(loaded().project);
      if (names) this.emitFile({ type: 'asset', fileName: names.file, source: names.text });
      for (const [screen, source] of stageLists(loaded()))
        this.emitFile({ type: 'asset', fileName: stageListFile(screen).normalize(), source });
    },
  };
}
