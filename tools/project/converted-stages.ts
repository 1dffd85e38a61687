// A stage's Yarn cannot be converted on demand, as a map is, because that takes the whole project. So reading a
// project leaves the results here, and the runtime's requests for `<stage>.json.gameflag.json` are answered from them.
// The same goes for the one file that holds the game's formulas.

import { realpathSync } from 'node:fs';
import { FORMULAS_FILE } from '../../runtime/kits/formulas/converted-formulas.ts';
import { type Converted, CONVERTED_MARK } from '../../runtime/stages/converted.ts';
import { convertFormulas } from './formulas.ts';
import type { YarnStage } from './yarn-stages.ts';

/** By the project's root. */
const latest = new Map<
  string,
  { stages: ReadonlyMap<string, YarnStage>; json: unknown[]; formulas?: Uint8Array }
>();

const ENDING = `${CONVERTED_MARK}.json`;

function bytesOf({ data, faults }: YarnStage, quotesSource: boolean): Uint8Array {
  const texts = quotesSource ? data?.sourceMap.texts : undefined;
  const converted: Converted = {
    data: data && { ...data, sourceMap: { ...data.sourceMap, texts } },
    faults: faults.filter(({ isWarning }) => !isWarning),
  };
  return Buffer.from(JSON.stringify(converted));
}

/** `json` is that of every stage and table. Its formulas are parsed only if a screen asks for one. */
export function keepConvertedStages(
  root: string,
  stages: ReadonlyMap<string, YarnStage>,
  json: unknown[],
): void {
  latest.set(realpathSync(root), { stages, json });
}

/** Undefined unless `file` is the converted Yarn of one of the project's stages, or its formulas. */
export function readConvertedStage(root: string, file: string): Uint8Array | undefined {
  const kept = latest.get(realpathSync(root));
  if (kept && file === FORMULAS_FILE)
    return (kept.formulas ??= Buffer.from(JSON.stringify(convertFormulas(kept.json))));
  const stage = file.endsWith(ENDING) && kept?.stages.get(file.slice(0, -ENDING.length));
  return stage ? bytesOf(stage, true) : undefined;
}

/** What a build ships in place of `.yarn` files. It has their places, but not their text or comments. */
export function shippedStages(root: string): [file: string, bytes: Uint8Array][] {
  return [...(latest.get(realpathSync(root))?.stages ?? [])].map(([file, stage]) => [
    file + ENDING,
    bytesOf(stage, false),
  ]);
}

/** Nothing for a game that has none. */
export function shippedFormulas(root: string): [file: string, bytes: Uint8Array][] {
  const all = Object.entries(convertFormulas(latest.get(realpathSync(root))?.json ?? []));
  const sound = all.filter(([, { problem }]) => !problem);
  return sound.length > 0 ? [[FORMULAS_FILE, Buffer.from(JSON.stringify(Object.fromEntries(sound)))]] : [];
}
