// Turns a screen's rules into nodes. A rule did not hold when rules were last applied, so only one that reads a flag
// written since then can hold now. Leaving out the others keeps forty quests off each of two hundred maps.

import { memo } from '../../../runtime/caching/memo.ts';
import type { Scalar } from '../../../runtime/flags/declare.ts';
import { holds } from '../../../runtime/kits/scripts/expressions/evaluate.ts';
import type { Expression } from '../../../runtime/kits/scripts/expressions/expression.ts';
import type { Rule } from '../../../runtime/screen/outcomes.ts';
import { setTo } from './builder.ts';
import { flagsIn, not } from './conditions.ts';
import { addNode, type FlagSource, type Node, sourcesOf } from './graph.ts';

/** What can have happened since these rules were last applied. */
interface Since {
  written: Set<string>;
  /** The flags' values at each start that leads here before they have been applied at all. */
  starts: ((flag: string) => Scalar)[];
}

function mayHoldAt(read: (flag: string) => Scalar, rule: Rule): boolean {
  let hasRolled = false;
  function random(): number {
    hasRolled = true;
    return 0;
  }
  return holds(rule.if as Expression, { read, random }) || hasRolled;
}

/** `changesUnseen` says whether a flag can change with no write in the graph. */
export function applyRules(nodes: Node[], flags: FlagSource, changesUnseen: (flag: string) => boolean): void {
  const sources = sourcesOf(nodes);
  const texts = new Map<readonly Rule[], string>();
  const rulesAt = ({ rules }: Node): string | undefined =>
    rules && memo(texts, rules, () => JSON.stringify(rules));

  function since(node: Node): Since {
    const found: Since = { written: new Set(), starts: [] };
    const passed = new Set([node]);
    for (const each of passed) {
      if (each.id === 0 || each.resetsFlags)
        found.starts.push(each.resetsFlags ? flags.inNewGame : flags.start);
      if (each.resetsFlags) continue;
      for (const { writes = [] } of each.edges) for (const { flag } of writes) found.written.add(flag);
      for (const source of sources[each.id]) if (rulesAt(source) !== rulesAt(node)) passed.add(source);
    }
    return found;
  }

  function rulesThatMayHold(rules: readonly Rule[], { written, starts }: Since): Rule[] {
    const isNew = (flag: string): boolean =>
      written.has(flag) || changesUnseen(flag) || (starts.length > 0 && !!flags.describe(flag)?.keep);
    const mayHold = (rule: Rule): boolean =>
      [...flagsIn(rule.if as Expression)].some(isNew) || starts.some((read) => mayHoldAt(read, rule));
    for (;;) {
      const known = written.size;
      const chosen = rules.filter(mayHold);
      for (const { set } of chosen) written.add(set);
      if (written.size === known) return chosen;
    }
  }

  const plans = nodes.flatMap((node) =>
    node.rules ? { node, rules: rulesThatMayHold(node.rules, since(node)) } : [],
  );
  for (const { node, rules } of plans) {
    const first = rules.reduceRight((rest, { if: condition, set, to }) => {
      const edges = [
        { to: node, if: condition as Expression, writes: [setTo(set, to)] },
        { to: rest, if: not(condition as Expression) },
      ];
      return addNode(nodes, node, { edges });
    }, node.edges[0].to);
    node.edges = [{ to: first }];
  }
}
