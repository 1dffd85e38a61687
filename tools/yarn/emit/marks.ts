// Finds what a story must remember besides its variables, and declares flags for only that: each `once`, how often
// each member of a group was picked, and the visits to the nodes that something asks about.

import { memo } from '../../../runtime/caching/memo.ts';
import { bool, type FlagDescription, int } from '../../../runtime/flags/declare.ts';
import type { CheckedNode, Place, Program } from '../check/program.ts';
import type { Condition, Span, YarnFile } from '../syntax/tree.ts';
import { statementsIn } from '../syntax/walk.ts';
import { assignKeys, type Mark, namesOfBlock } from './mark-keys.ts';
import { literalText, surveyOf } from './survey.ts';
import type { NewFlag } from './variables.ts';

type Table = 'yarnOnce' | 'yarnSeen' | 'yarnSeenCounts';

/** A bit is enough to take turns in a group whose members are always available. */
const MARK_TABLES: Record<Table, FlagDescription> = {
  yarnOnce: bool(),
  yarnSeen: bool(),
  yarnSeenCounts: int({ min: 0, max: 7 }),
};
export const isMarkTable = (flag: string): boolean => Object.hasOwn(MARK_TABLES, flag);
export const TURN_TABLES: readonly string[] = ['yarnSeen', 'yarnSeenCounts'] satisfies Table[];
/** Each count has a flag to itself, so that it keeps its name when it needs more than a bit. */
const VISITS_PREFIX = 'visits:';
const MOST_VISITS = 65_535;

/** A program, and the nodes that the JSON of its stages asks about. */
export interface AskedProgram {
  program: Program;
  asked?: { visited: string[]; visited_count: string[] };
}

/** Each map gives a flag's path. A line or a block stands for itself, and a node's title for the node. */
export interface Marks {
  flags: NewFlag[];
  once: Map<Span, string>;
  seen: Map<Span, string>;
  /** Of a plain node or a whole group, by its first node. */
  visits: Map<Span, string>;
  /** Of a member of a group. */
  memberVisits: Map<Span, string>;
  /** All of those paths, by the file that they are for. */
  pathsByFile: Map<YarnFile, string[]>;
}

interface SpanMark extends Mark {
  span: Span;
}

const placeOf = ({ file, span }: SpanMark): Place => ({ file, start: span.start, end: span.end });

function marksOf({ titles }: Program): [Table, SpanMark][] {
  const found: [Table, SpanMark][] = [];
  const add = (table: Table, mark: SpanMark): unknown => found.push([table, mark]);

  function addTurns(members: { mark: SpanMark; conditions: (Condition | undefined)[] }[]): void {
    const isEven = members.every(({ conditions }) => conditions.every((each) => !each?.test && !each?.once));
    for (const { mark, conditions } of members.length > 1 ? members : [])
      if (!conditions.some((each) => each?.once)) add(isEven ? 'yarnSeen' : 'yarnSeenCounts', mark);
  }

  function addMarksIn({ file, title, body }: CheckedNode): void {
    const markOf = (span: Span, block: typeof body): SpanMark => ({
      file,
      span,
      names: namesOfBlock(file, title.name, block),
    });
    for (const statement of statementsIn(body)) {
      if (statement.kind === 'once') add('yarnOnce', markOf(statement, statement.body));
      if (statement.kind === 'line' && statement.condition?.once)
        add('yarnOnce', markOf(statement, [statement]));
      if (statement.kind === 'lineGroup')
        addTurns(
          statement.items.map(({ line }) => ({ mark: markOf(line, [line]), conditions: [line.condition] })),
        );
    }
  }

  for (const { isGroup, nodes } of titles.values()) {
    const members = (isGroup ? nodes : []).map(({ file, title, subtitle, body, when }) => {
      const names = [
        ...(subtitle ? [`${title.name}/${subtitle}`] : []),
        ...namesOfBlock(file, title.name, body),
      ];
      return { mark: { file, span: title, names }, conditions: when };
    });
    for (const { mark, conditions } of members)
      if (conditions.some(({ once }) => once)) add('yarnOnce', mark);
    addTurns(members);
    nodes.forEach(addMarksIn);
  }
  return found;
}

/** The dev server plans the marks after every edit, and a story that was not edited is the same program. */
const marksByProgram = new WeakMap<Program, [Table, SpanMark][]>();
const countsByStory = new WeakMap<AskedProgram, Count[]>();

function findMarks(programs: readonly Program[]): Record<Table, Map<Span, SpanMark>> {
  const found = { yarnOnce: new Map(), yarnSeen: new Map(), yarnSeenCounts: new Map() };
  for (const program of programs)
    for (const [table, mark] of memo(marksByProgram, program, () => marksOf(program)))
      found[table].set(mark.span, mark);
  return found;
}

interface Count extends SpanMark {
  isMember: boolean;
  max: number;
}

function namesGivenTo(name: string, files: YarnFile[]): (string | undefined)[] {
  return files.flatMap((file) =>
    surveyOf(file).expressions.flatMap((each) =>
      each.kind === 'call' && each.name === name ? literalText(each.args[0]) : [],
    ),
  );
}

function countsOf({ program, asked }: AskedProgram): Count[] {
  const counts: Count[] = [];
  const [visited, counted] = (['visited', 'visited_count'] as const).map(
    (name) => new Set([...namesGivenTo(name, program.files), ...(asked?.[name] ?? [])]),
  );
  function add(name: string, nodes: CheckedNode[], isMember: boolean): void {
    if (nodes.some(({ tracking }) => tracking === 'never')) return;
    const isCounted = counted.has(name) || nodes.some(({ tracking }) => tracking === 'always');
    const [{ file, title }] = nodes;
    const max = isCounted ? MOST_VISITS : Number(visited.has(name));
    if (max > 0) counts.push({ file, span: title, names: [name], isMember, max });
  }
  for (const [title, { isGroup, nodes }] of program.titles) {
    add(title, nodes, false);
    for (const node of nodes) if (isGroup && node.subtitle) add(`${title}.${node.subtitle}`, [node], true);
  }
  return counts;
}

/** A file that several stages play has one count for each node, as large as any of them needs. */
function findCounts(stories: readonly AskedProgram[]): Count[] {
  const counts = new Map<string, Count>();
  for (const count of stories.flatMap((story) => memo(countsByStory, story, () => countsOf(story)))) {
    const key = `${count.file.file} ${count.names[0]}`;
    counts.set(key, { ...count, max: Math.max(count.max, counts.get(key)?.max ?? 0) });
  }
  return [...counts.values()];
}

/** `released` has the flags of the last release, whose names are kept where they can be. */
export function planMarks(
  stories: readonly AskedProgram[],
  released: Readonly<Record<string, { keys?: readonly string[] }>> = {},
): Marks {
  const marks: Marks = {
    flags: [],
    once: new Map(),
    seen: new Map(),
    visits: new Map(),
    memberVisits: new Map(),
    pathsByFile: new Map(),
  };
  function note(kind: Map<Span, string>, { file, span }: SpanMark, path: string): void {
    kind.set(span, path);
    memo(marks.pathsByFile, file, () => []).push(path);
  }
  for (const [name, found] of Object.entries(findMarks(stories.map(({ program }) => program)))) {
    const keys = assignKeys([...found.values()], released[name]?.keys ?? []);
    const [first] = keys.keys();
    for (const [mark, key] of keys)
      note(name === 'yarnOnce' ? marks.once : marks.seen, mark, `${name}.${key}`);
    if (first)
      marks.flags.push({
        name,
        flag: { ...MARK_TABLES[name as Table], keys: [...keys.values()] },
        place: placeOf(first),
      });
  }
  const releasedCounts = Object.keys(released)
    .filter((name) => name.startsWith(VISITS_PREFIX))
    .map((name) => name.slice(VISITS_PREFIX.length));
  for (const [count, key] of assignKeys(findCounts(stories), releasedCounts)) {
    const name = VISITS_PREFIX + key;
    note(count.isMember ? marks.memberVisits : marks.visits, count, name);
    marks.flags.push({ name, flag: int({ min: 0, max: count.max }), place: placeOf(count) });
  }
  return marks;
}
