// The two forms that a battle's menu takes: a list with a cursor, and for fingers a grid of buttons.

import { type Area, createButtons, createList, type Graphics, type ListRow } from 'gameflag';
import { boxStyle } from '../_shared/box-style.ts';
import type { BattleContext } from './battle.ts';
import { layoutOf } from './layout.ts';
import { words } from './words.ts';

export interface Menu {
  /** The row under the cursor, if there is one. */
  current(): number | undefined;
  update(): number | 'cancel' | undefined;
  draw(g: Graphics): void;
}

/** `means` are skills and items, which a finger reads about before it spends one. */
export type MenuKind = 'commands' | 'means' | 'targets';

const COMMANDS_WIDTH = 130;
const ROW_HEIGHT = 22;
const PADDING = 10;
const GRID_CELLS = 6;
const MOST_TOUCH_ROWS = 5.5;

function listArea({ viewport }: BattleContext, kind: MenuKind, rows: number): Area {
  const { menus } = layoutOf(viewport);
  const upTo = (height: number): Pick<Area, 'y' | 'height'> => ({
    y: menus.y + menus.height - height,
    height,
  });
  if (viewport.isTouch) {
    const wanted = Math.ceil(Math.min(rows + 1, MOST_TOUCH_ROWS) * viewport.minTarget) + PADDING;
    return viewport.isUpright ? menus : { ...menus, ...upTo(Math.max(menus.height, wanted)) };
  }
  if (kind !== 'commands')
    return { ...menus, x: menus.x + COMMANDS_WIDTH + 2, width: menus.width - COMMANDS_WIDTH - 2 };
  return {
    ...menus,
    width: COMMANDS_WIDTH,
    ...upTo(Math.max(menus.height, rows * ROW_HEIGHT + 2 * PADDING + 2)),
  };
}

function gridCell({ viewport }: BattleContext, index: number, count: number): Area {
  const { menus } = layoutOf(viewport);
  const columns = viewport.isUpright || count <= 4 ? 2 : 3;
  const rows = Math.ceil(count / columns);
  const [width, height] = [Math.floor(menus.width / columns), Math.floor(menus.height / rows)];
  const x = menus.x + (index % columns) * width;
  // The last button takes the rest of its row.
  const right = index === count - 1 ? menus.x + columns * width : x + width;
  return { x, y: menus.y + Math.floor(index / columns) * height, width: right - x - 2, height: height - 2 };
}

export function createMenu(context: BattleContext, kind: MenuKind, rows: readonly ListRow[]): Menu {
  const back = kind === 'commands' ? undefined : words.back;
  const area = (): Area => listArea(context, kind, rows.length);
  const list = createList(context, { area, rows: () => rows, back, preview: kind === 'means' }, boxStyle);
  const cells = [
    ...rows.map(({ label, disabled }, id) => ({ id, label, disabled })),
    ...(back ? [{ id: 'cancel' as const, label: back }] : []),
  ];
  const grid = createButtons<number | 'cancel'>(
    context,
    () => cells.map((cell, index) => ({ ...cell, area: gridCell(context, index, cells.length) })),
    boxStyle,
  );
  const isGrid = (): boolean => context.viewport.isTouch && kind !== 'means' && cells.length <= GRID_CELLS;

  return {
    current: () => (isGrid() || list.index >= rows.length ? undefined : list.index),
    update: () => (isGrid() ? grid : list).update(),
    draw: (g) => (isGrid() ? grid : list).draw(g),
  };
}
