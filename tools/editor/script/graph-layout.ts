import { Graph, layout } from '@dagrejs/dagre';
import type { Area, Point, Size } from '../../../runtime/math/numbers.ts';

export interface Link {
  from: string;
  to: string;
  isDetour: boolean;
}

export interface GraphLayout extends Size {
  boxes: Map<string, Area>;
  arrows: (Link & { points: Point[] })[];
}

const BOX_HEIGHT = 28;
const GAP = 10;
/** Past this many joined nodes a layout takes seconds, so the nodes are only listed. */
const MOST_JOINED = 300;

const widthOf = (title: string): number => Math.min(170, 26 + 7.2 * title.length);

function loopBeside({ x, y, width, height }: Area): Point[] {
  const right = x + width;
  return [
    { x: right - 4, y: y + 6 },
    { x: right + 18, y: y - 2 },
    { x: right + 18, y: y + height + 2 },
    { x: right - 2, y: y + height - 6 },
  ];
}

/** Nodes that lead to one another go from the top down. The rest fill rows under them, up to `width`. */
export function layOut(titles: readonly string[], links: readonly Link[], width: number): GraphLayout {
  const ends = new Set(links.flatMap(({ from, to }) => [from, to]));
  const joined = ends.size > MOST_JOINED ? [] : titles.filter((title) => ends.has(title));
  const drawn = joined.length > 0 ? links : [];
  const graph = new Graph().setGraph({ nodesep: GAP + 4, ranksep: 28, marginx: GAP, marginy: GAP });
  // By position, since the layout keeps its nodes in a plain object.
  const idOf = (title: string): string => `node ${joined.indexOf(title)}`;
  for (const title of joined) graph.setNode(idOf(title), { width: widthOf(title), height: BOX_HEIGHT });
  for (const { from, to } of drawn) if (from !== to) graph.setEdge(idOf(from), idOf(to), {});
  if (joined.length > 0) layout(graph);

  const boxes = new Map<string, Area>();
  for (const title of joined) {
    const { x, y, width: across } = graph.node(idOf(title));
    boxes.set(title, { x: x - across / 2, y: y - BOX_HEIGHT / 2, width: across, height: BOX_HEIGHT });
  }
  const { width: graphWidth = 0, height: graphHeight = 0 } = graph.graph() as Partial<Size>;
  let [x, y] = [GAP, graphHeight + GAP];
  for (const title of titles.filter((each) => !boxes.has(each))) {
    if (x > GAP && x + widthOf(title) > Math.max(width, graphWidth) - GAP)
      [x, y] = [GAP, y + BOX_HEIGHT + GAP];
    boxes.set(title, { x, y, width: widthOf(title), height: BOX_HEIGHT });
    x += widthOf(title) + GAP;
  }
  const arrows = drawn.map((link) => ({
    ...link,
    points:
      link.from === link.to
        ? loopBeside(boxes.get(link.to)!)
        : graph.edge(idOf(link.from), idOf(link.to)).points,
  }));
  return { boxes, arrows, width: Math.max(width, graphWidth), height: y + BOX_HEIGHT + GAP };
}
