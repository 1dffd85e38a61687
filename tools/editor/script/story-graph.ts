// The open script's nodes, with an arrow for each jump and a dashed one for each detour.

import { h, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Point } from '../../../runtime/math/numbers.ts';
import type { ViewProps } from '../state/view.ts';
import { layOut, type Link } from './graph-layout.ts';
import { nodeAt, type StoryNode } from './story-nodes.ts';

/** Something that the solver has found at a line. */
export interface Mark {
  line: number;
  kind: 'stuck' | 'unseen' | 'ending';
  text: string;
}

export interface StoryGraphProps extends ViewProps {
  marks: readonly Mark[];
  nodes: readonly StoryNode[];
  /** Where the cursor is. */
  line: number;
}

function curveThrough([first, ...rest]: readonly Point[]): string {
  const middles = rest.slice(0, -1).map(({ x, y }, i) => {
    const next = rest[i + 1];
    return i === rest.length - 2
      ? `Q${x},${y} ${next.x},${next.y}`
      : `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
  });
  return `M${first.x},${first.y} ${middles.join(' ') || `L${rest[0].x},${rest[0].y}`}`;
}

export function StoryGraph({ editor, open, nodes, line, marks }: StoryGraphProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => setWidth(holder.current!.clientWidth - 2));
  const links = new Map(
    nodes.flatMap(({ title, exits }) =>
      exits.map(({ to, isDetour }): [string, Link] => [`${title} ${to}`, { from: title, to, isDetour }]),
    ),
  );
  const titles = [
    ...new Set([...nodes.map(({ title }) => title), ...[...links.values()].map(({ to }) => to)]),
  ];
  const graph = useMemo(
    () => layOut(titles, [...links.values()], width),
    [JSON.stringify([titles, [...links.values()]]), width],
  );
  const current = nodeAt(nodes, line)?.title;
  useEffect(
    () =>
      holder
        .current!.querySelector('[aria-current]')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    [current, graph],
  );
  const faulty = new Set(
    editor.faults.value.flatMap((fault) =>
      fault.file === open.file && !fault.isWarning ? nodeAt(nodes, fault.line)?.title : [],
    ),
  );
  const byTitle = new Map(nodes.toReversed().map((node) => [node.title, node]));

  const boxes = [...graph.boxes].map(([title, { x, y, width: across }]) => {
    const own = byTitle.get(title);
    const place = own ? { file: open.file, line: own.line } : open.story?.nodes[title];
    const found = marks.filter((mark) => own && nodeAt(nodes, mark.line) === own);
    const leadsTo = [...new Set(own?.exits.map(({ to }) => to))].join(', ');
    return h(
      'button',
      {
        key: title,
        class: [
          'node',
          !own && 'elsewhere',
          own?.hasChoice && 'choice',
          (faulty.has(title) || !place) && 'faulty',
          ...new Set(found.map(({ kind }) => kind)),
        ]
          .filter(Boolean)
          .join(' '),
        title: own
          ? [`${title}${leadsTo && ` leads to ${leadsTo}`}`, ...found.map(({ text }) => text)].join('\n')
          : (place?.file ?? 'No node has this title'),
        'aria-current': title === current || undefined,
        style: { left: `${x}px`, top: `${y}px`, width: `${across}px` },
        onClick: () => place && editor.attempt(editor.open(place.file, { line: place.line })),
      },
      title,
    );
  });
  const arrows = graph.arrows.map(({ from, to, isDetour, points }) =>
    h('path', {
      d: curveThrough(points),
      class: `${isDetour ? 'detour' : ''} ${from === current || to === current ? 'near' : ''}`,
      'marker-end': 'url(#gfe-arrow)',
    }),
  );
  const head = h(
    'marker',
    {
      id: 'gfe-arrow',
      viewBox: '0 0 6 6',
      refX: 6,
      refY: 3,
      markerWidth: 5,
      markerHeight: 5,
      orient: 'auto',
    },
    h('polygon', { points: '0,0 6,3 0,6' }),
  );
  return h(
    'div',
    { class: 'graph', ref: holder },
    h(
      'div',
      { style: { width: `${graph.width}px`, height: `${graph.height}px` } },
      h('svg', { width: graph.width, height: graph.height, 'aria-hidden': 'true' }, head, arrows),
      boxes,
    ),
  ) as VNode;
}
