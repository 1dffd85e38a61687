// A stage's Yarn cannot be converted on demand, as a map is, because that takes the whole project. So reading a
// project leaves the results here, and the runtime's requests for `<stage>.json.gameflag.json` are answered from them.

import { realpathSync } from 'node:fs';
import { type Converted, CONVERTED_MARK } from '../../runtime/stages/converted.ts';
import type { YarnStage } from './yarn-stages.ts';

/** By the project's root. */
const latest = new Map<string, ReadonlyMap<string, YarnStage>>();

const ENDING = `${CONVERTED_MARK}.json`;

function bytesOf({ data, faults }: YarnStage, quotesSource: boolean): Uint8Array {
  const texts = quotesSource ? data?.sourceMap.texts : undefined;
  const converted: Converted = {
    data: data && { ...data, sourceMap: { ...data.sourceMap, texts } },
    faults: faults.filter(({ isWarning }) => !isWarning),
  };
  return Buffer.from(JSON.stringify(converted));
}

export function keepConvertedStages(root: string, stages: ReadonlyMap<string, YarnStage>): void {
  if (stages.size > 0) latest.set(realpathSync(root), stages);
  else latest.delete(realpathSync(root));
}

/** Undefined unless `file` is the converted Yarn of one of the project's stages. */
export function readConvertedStage(root: string, file: string): Uint8Array | undefined {
  const stage = file.endsWith(ENDING) && latest.get(realpathSync(root))?.get(file.slice(0, -ENDING.length));
  return stage ? bytesOf(stage, true) : undefined;
}

/** What a build ships in place of `.yarn` files. It has their places, but not their text or comments. */
export function shippedStages(root: string): [file: string, bytes: Uint8Array][] {
  return [...(latest.get(realpathSync(root)) ?? [])].map(([file, stage]) => [
    file + ENDING,
    bytesOf(stage, false),
  ]);
}
