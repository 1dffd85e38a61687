// JavaScript lists an object's whole-number keys first, smallest first, however the file orders them.
// That would reorder entry events, the rows of a table, and any record that a screen loops over.

import { type Node, parseTree } from 'jsonc-parser';
import { type Fault, faultsIn } from '../../runtime/faults/fault.ts';
import { MAX_FAULTS } from '../../runtime/stages/limits.ts';
import { readStage } from '../project/files.ts';
import type { ScreenSource } from '../project/load-project.ts';
import { dataOf } from './stage-references.ts';

const HEADER_KEYS = new Set(['$schema', '$assets', '$flags', '$yarn']);

/** A key, and the key above it in the file that it will be read before. */
type Overtaking = [key: Node, overtaken: Node];

function firstOvertaking(keys: Node[]): Overtaking | undefined {
  const byName = Object.fromEntries(keys.map((key) => [key.value, key]));
  // A key given twice is a fault of its own.
  if (Object.keys(byName).length < keys.length) return undefined;
  const asRead = Object.values<Node>(byName);
  const at = asRead.findIndex((key, i) => key !== keys[i]);
  return at < 0 ? undefined : [asRead[at], keys[at]];
}

/** At most one for each object, at any depth. */
function* overtakings(node: Node): Generator<Overtaking> {
  const children = (node.children ?? []).filter(
    (child) => node.parent || child.type !== 'property' || !HEADER_KEYS.has(child.children![0].value),
  );
  const found = node.type === 'object' && firstOvertaking(children.map((each) => each.children![0]));
  if (found) yield found;
  for (const child of children) yield* overtakings(child);
}

export function checkKeyOrder(root: string, screen: ScreenSource): Fault[] {
  return dataOf(screen).flatMap(([file]) => {
    const text = readStage(root, file)?.body.text;
    if (text === undefined) return [];
    const faultAt = faultsIn(file, text);
    return [...overtakings(parseTree(text)!)].slice(0, MAX_FAULTS).map(([key, overtaken]): Fault => {
      const message = `"${key.value}" will be read before ${JSON.stringify(overtaken.value)}, because keys that are whole numbers always come first, smallest first. Start it with a letter, or move it up`;
      return { ...faultAt(key.offset, key.length, message), isWarning: true };
    });
  });
}
