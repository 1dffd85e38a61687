import type { Area, TileMap } from 'gameflag';

const SPEED = 0.5;

export interface Beetle extends Area {
  vx: number;
}

/** Its box is the lower half of its tile. */
export function createBeetle({ x, y }: Area): Beetle {
  return { x: x + 2, y: y + 8, width: 12, height: 8, vx: -SPEED };
}

/** Walks on, and turns at a wall, a ledge or spikes. */
export function moveBeetle(beetle: Beetle, map: TileMap): void {
  map.move(beetle, beetle.vx, 0);
  const column = Math.floor((beetle.x + (beetle.vx > 0 ? beetle.width : -1)) / map.tileWidth);
  const row = Math.floor(beetle.y / map.tileHeight);
  const blocked = map.isSolid(column, row) || map.propertiesAt(column, row).hurts;
  if (blocked || !map.isSolid(column, row + 1)) beetle.vx *= -1;
}
