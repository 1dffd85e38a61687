// The two forms that a battle's menu takes: a list with a cursor, and for fingers a grid of buttons.

import { type Area, contains, createButtons, createList, type Graphics, type ListRow } from 'gameflag';
import { type Layout, layoutOf, ROW_HEIGHT } from './layout.ts';
import type { Scene } from './scene.ts';

export interface Menu {
  /** The row under the cursor, or the refused button that a finger touched last. */
  current(): number | undefined;
  moveTo(row: number): void;
  isGrid(): boolean;
  update(): number | 'cancel' | undefined;
  draw(g: Graphics): void;
}

/** `means` are skills and items, which a finger reads about before it spends one. */
export type MenuKind = 'commands' | 'means' | 'targets';

const PADDING = 10;
const GRID_CELLS = 6;

function keyedArea({ commands, besideCommands }: Layout, kind: MenuKind, rows: number): Area {
  if (kind !== 'commands') return besideCommands;
  const height = Math.max(commands.height, rows * ROW_HEIGHT + 2 * PADDING);
  return { ...commands, y: commands.y + commands.height - height, height };
}

function gridCell(menus: Area, isUpright: boolean, index: number, count: number): Area {
  const columns = isUpright || count <= 4 ? 2 : 3;
  const rows = Math.ceil(count / columns);
  const [width, height] = [Math.floor(menus.width / columns), Math.floor(menus.height / rows)];
  const x = menus.x + (index % columns) * width;
  // The last button takes the rest of its row.
  const right = index === count - 1 ? menus.x + columns * width : x + width;
  return { x, y: menus.y + Math.floor(index / columns) * height, width: right - x - 2, height: height - 2 };
}

export function createMenu({ context, fight }: Scene, kind: MenuKind, rows: readonly ListRow[]): Menu {
  const { viewport } = context;
  const { look, words } = context.tables;
  const layout = (): Layout => layoutOf(viewport, fight.allies.length);
  const back = kind === 'commands' ? undefined : words.back;
  const area = (): Area => (viewport.isTouch ? layout().touchList : keyedArea(layout(), kind, rows.length));
  const list = createList(context, { area, rows: () => rows, back, preview: kind === 'means' }, look.box);
  const cells = [
    ...rows.map(({ label, disabled }, id) => ({ id, label, disabled })),
    ...(back ? [{ id: 'cancel' as const, label: back }] : []),
  ];
  const areaOf = (cell: number): Area => gridCell(layout().menus, viewport.isUpright, cell, cells.length);
  const grid = createButtons<number | 'cancel'>(
    context,
    () => cells.map((cell, at) => ({ ...cell, area: areaOf(at) })),
    look.box,
  );
  const isGrid = (): boolean => viewport.isTouch && kind !== 'means' && cells.length <= GRID_CELLS;
  let refused: number | undefined;

  return {
    current: () => (isGrid() ? refused : list.index < rows.length ? list.index : undefined),
    moveTo: (row) => void (list.index = row),
    isGrid,
    update(): number | 'cancel' | undefined {
      if (!isGrid()) return list.update();
      const { pointer } = context.input;
      if (pointer.pressed) {
        const row = rows.findIndex(({ disabled }, at) => disabled && contains(areaOf(at), pointer));
        refused = row < 0 ? undefined : row;
      }
      return grid.update();
    },
    draw: (g) => (isGrid() ? grid : list).draw(g),
  };
}
