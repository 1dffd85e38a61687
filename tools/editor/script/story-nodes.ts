// A script's nodes and the ways between them, read from its text as it is being typed.

import { parse } from '../../yarn/syntax/parse.ts';
import { statementsIn } from '../../yarn/syntax/walk.ts';

export interface StoryNode {
  title: string;
  /** Of its title, and of the last line before the next node. */
  line: number;
  lastLine: number;
  exits: { to: string; isDetour: boolean }[];
  hasChoice: boolean;
}

export function nodesIn(file: string, text: string): StoryNode[] {
  const { nodes, faultAt } = parse(file, text);
  const firstLines = nodes.map(({ headers }) => faultAt(headers[0].start, 0, '').line);
  return nodes.map(({ title, body }, i): StoryNode => {
    const statements = statementsIn(body);
    const exits = statements.flatMap((each) =>
      (each.kind === 'jump' || each.kind === 'detour') && each.target.kind === 'literal'
        ? { to: String(each.target.value), isDetour: each.kind === 'detour' }
        : [],
    );
    const line = faultAt(title.start, 0, '').line;
    return {
      title: title.name,
      line,
      lastLine: (firstLines[i + 1] ?? Infinity) - 1,
      exits,
      hasChoice: statements.some(({ kind }) => kind === 'options'),
    };
  });
}

export function nodeAt(nodes: readonly StoryNode[], line: number): StoryNode | undefined {
  return nodes.find(({ lastLine }) => line <= lastLine);
}
