// The story graph, with a button that runs `gameflag solve` and a list of what that found.

import { signal } from '@preact/signals';
import { h, type VNode } from 'preact';
import type { Report, Spot } from '../../solve/report-format.ts';
import { ask } from '../state/ask.ts';
import type { ViewProps } from '../state/view.ts';
import { type Mark, StoryGraph, type StoryGraphProps } from './story-graph.ts';

const MOST_LISTED = 100;

const solved = signal<{ report: Report; texts: Map<string, string> } | undefined>(undefined);
const isSolving = signal(false);

interface Result extends Spot, Mark {
  /** A walkthrough. */
  steps?: string[];
}

function resultsOf({ deadEnds, endings, unreached, doubt }: Report): Result[] {
  const texts = (steps: { text: string }[]): string[] => steps.map(({ text }) => text);
  return [
    ...deadEnds.flatMap(({ lostAfter, steps, save }): Result[] => {
      const way = [...texts(steps), ...(save ? [`A save that opens there: ${save}`] : [])];
      return lostAfter
        ? [{ ...lostAfter, kind: 'stuck', text: `Dead end: ${lostAfter.text}`, steps: way }]
        : [];
    }),
    ...(doubt?.file
      ? [{ file: doubt.file, line: doubt.line!, kind: 'stuck' as const, text: `Unknown: ${doubt.reason}` }]
      : []),
    ...endings.flatMap(({ name, walkthrough, ...spot }): Result[] =>
      walkthrough
        ? [{ ...spot, kind: 'ending', text: `Ending: ${name}`, steps: texts(walkthrough.steps) }]
        : [],
    ),
    ...unreached.map((each): Result => ({ ...each, kind: 'unseen', text: `Never seen: ${each.text}` })),
  ];
}

function summaryOf({ verdict, doubt }: Report): string {
  if (verdict === 'unknown') return `Unknown: ${doubt!.reason}.`;
  return verdict === 'proved' ? 'Proved: no player can get stuck.' : 'A player can get stuck.';
}

function ResultRow({ editor, result }: Pick<ViewProps, 'editor'> & { result: Result }): VNode {
  const { file, line, kind, text, steps = [] } = result;
  const go = (): void => editor.attempt(editor.open(file, { line }));
  const way =
    steps.length > 0 &&
    h(
      'details',
      null,
      h('summary', null, 'The way there'),
      h(
        'ol',
        null,
        steps.slice(-MOST_LISTED).map((step) => h('li', null, step)),
      ),
    );
  return h('li', { class: kind }, h('button', { title: `${file}:${line}`, onClick: go }, text), way) as VNode;
}

export function SolverPane(props: Omit<StoryGraphProps, 'marks'>): VNode {
  const { editor, open } = props;
  const { report, texts } = solved.value ?? {};
  // A file is compared with how it was when the results first showed beside it.
  if (texts && !texts.has(open.file)) texts.set(open.file, open.text);
  const isCurrent = texts?.get(open.file) === open.text;
  const results = report && isCurrent ? resultsOf(report) : [];

  async function solve(): Promise<void> {
    isSolving.value = true;
    try {
      await editor.files.save();
      solved.value = { report: await ask('solve', {}), texts: new Map([[open.file, open.text]]) };
    } finally {
      isSolving.value = false;
    }
  }

  const summary = !report
    ? 'Can a player get stuck?'
    : isCurrent
      ? summaryOf(report)
      : 'The script has changed since.';
  return h(
    'div',
    { class: 'pane solver' },
    h(
      'div',
      { class: 'toolbar' },
      h('button', { disabled: isSolving.value, onClick: () => editor.attempt(solve()) }, 'Solve'),
      h('span', { class: 'hint', role: 'status' }, isSolving.value ? 'Solving…' : summary),
    ),
    h(StoryGraph, { ...props, marks: results.filter(({ file }) => file === open.file) }),
    results.length > 0 &&
      h(
        'ul',
        { class: 'solved', 'aria-label': 'What the solver found' },
        results.slice(0, MOST_LISTED).map((result) => h(ResultRow, { editor, result })),
      ),
  ) as VNode;
}
