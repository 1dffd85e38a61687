// Draws a map's layers. Tuned for speed: it visits only the cells that can reach the view, and allocates
// only the first time that it draws each tile.

import { type Region, regionOf } from '../../drawing/atlas.ts';
import type { Camera } from '../../drawing/camera.ts';
import { packColor } from '../../math/color.ts';
import { cos, sin } from '../../math/trigonometry.ts';
import type { DrawList } from '../../drawing/draw-list.ts';
import type { Graphics } from '../../drawing/graphics.ts';
import type { Sprites } from '../../drawing/sprites.ts';
import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  type ImageLayer,
  type LayerStyle,
  type MapObject,
  type ObjectLayer,
  TILE_BITS,
  type TileMapData,
} from './map-data.ts';
import type { Tile, Tiles } from './tiles.ts';

export class MapPainter {
  readonly #data: TileMapData;
  readonly #tiles: Tiles;
  /** How far any tile can reach outside its cell, in pixels. */
  readonly #overhang = { left: 0, right: 0, up: 0, down: 0 };
  /** The box around all that the camera shows of the layer being drawn. */
  readonly #view = { left: 0, right: 0, top: 0, bottom: 0 };
  #sprites: Sprites | undefined;
  #wholeImages: Region[] = [];

  constructor(data: TileMapData, tiles: Tiles) {
    this.#data = data;
    this.#tiles = tiles;
    const overhang = this.#overhang;
    const { tileWidth, tileHeight } = data;
    for (const { width, height, offsetX, offsetY, fillsCell } of data.grids) {
      // The longer side both ways, since a diagonal flip swaps them.
      const side = fillsCell ? Math.max(tileWidth, tileHeight) : Math.max(width, height);
      const scale = fillsCell ? Math.max(tileWidth / width, tileHeight / height) : 1;
      overhang.left = Math.max(overhang.left, -offsetX * scale);
      overhang.right = Math.max(overhang.right, side - tileWidth + Math.max(0, offsetX * scale));
      overhang.up = Math.max(overhang.up, side - tileHeight + Math.max(0, -offsetY * scale));
      overhang.down = Math.max(overhang.down, offsetY * scale);
    }
  }

  /** Sets the list's offset and blend for a layer, and returns the colour of its quads. */
  #beginLayer(g: Graphics, camera: Camera, layer: LayerStyle): number {
    if (g.sprites !== this.#sprites) {
      this.#sprites = g.sprites;
      this.#wholeImages = [];
      this.#tiles.forgetRegions();
    }
    const { parallaxOrigin } = this.#data;
    g.camera(camera, layer.parallaxX, layer.parallaxY);
    // Tiled measures parallax from the middle of the view, and the camera from its corner.
    g.list.offsetX += layer.x + Math.round((g.width / 2 - parallaxOrigin.x) * (1 - layer.parallaxX));
    g.list.offsetY += layer.y + Math.round((g.height / 2 - parallaxOrigin.y) * (1 - layer.parallaxY));
    g.list.glow = layer.glow;
    this.#findView(g);
    return packColor(layer.tint, layer.opacity);
  }

  #findView({ list, width, height }: Graphics): void {
    const seen = list.lens?.findArea({ x: 0, y: 0, width, height });
    const view = this.#view;
    view.left = (seen?.x ?? 0) - list.offsetX;
    view.top = (seen?.y ?? 0) - list.offsetY;
    view.right = view.left + (seen?.width ?? width);
    view.bottom = view.top + (seen?.height ?? height);
  }

  #cut(image: number, x: number, y: number, width: number, height: number): Region {
    return regionOf(this.#sprites!.get(this.#data.images[image]).patches, x, y, width, height);
  }

  drawCells(g: Graphics, camera: Camera, layer: LayerStyle, cells: Int32Array): void {
    const color = this.#beginLayer(g, camera, layer);
    const { list } = g;
    const overhang = this.#overhang;
    const view = this.#view;
    const { columns, rows, tileWidth, tileHeight, drawsLeftward, drawsUpward } = this.#data;
    const left = Math.max(0, Math.floor((view.left - overhang.right) / tileWidth));
    const right = Math.min(columns, Math.ceil((view.right + overhang.left) / tileWidth));
    const top = Math.max(0, Math.floor((view.top - overhang.down) / tileHeight));
    const bottom = Math.min(rows, Math.ceil((view.bottom + overhang.up) / tileHeight));
    const ms = Math.floor((g.time * 1000) / 60);
    for (let down = top; down < bottom; down++) {
      const row = drawsUpward ? top + bottom - 1 - down : down;
      for (let across = left; across < right; across++) {
        const column = drawsLeftward ? left + right - 1 - across : across;
        const cell = cells[row * columns + column];
        if (cell === 0) continue;
        const tile = this.#tiles.get(cell & TILE_BITS);
        if (tile) this.#drawTile(list, tile, this.#tiles.frameOf(tile, ms), cell, column, row, color);
      }
    }
  }

  #drawTile(
    list: DrawList,
    tile: Tile,
    frame: Tile,
    cell: number,
    column: number,
    row: number,
    color: number,
  ): void {
    const { tileWidth, tileHeight } = this.#data;
    const { grid } = frame;
    frame.region ??= this.#cut(grid.image, frame.x, frame.y, grid.width, grid.height);
    const { region } = frame;
    // The tile sets the box, and each frame of its animation is fitted into that.
    const boxWidth = grid.fillsCell ? tileWidth : tile.grid.width;
    const boxHeight = grid.fillsCell ? tileHeight : tile.grid.height;
    let scaleX = boxWidth / grid.width;
    let scaleY = boxHeight / grid.height;
    if (grid.keepsShape) scaleX = scaleY = Math.min(scaleX, scaleY);
    const isSwapped = (cell & FLIP_DIAGONAL) !== 0;
    const middleX = column * tileWidth + grid.offsetX * scaleX + (isSwapped ? boxHeight : boxWidth) / 2;
    const middleY = (row + 1) * tileHeight + grid.offsetY * scaleY - (isSwapped ? boxWidth : boxHeight) / 2;
    const across = (isSwapped ? grid.height * scaleY : grid.width * scaleX) * (cell & FLIP_X ? -1 : 1);
    const down = (isSwapped ? grid.width * scaleX : grid.height * scaleY) * (cell & FLIP_Y ? -1 : 1);
    const x = middleX - across / 2;
    const y = middleY - down / 2;
    if (isSwapped) list.quad(region, x, y, 0, down, across, 0, color);
    else list.quad(region, x, y, across, 0, 0, down, color);
  }

  drawObjects(g: Graphics, camera: Camera, layer: ObjectLayer, objects: readonly MapObject[]): void {
    const color = this.#beginLayer(g, camera, layer);
    const { left, right, top, bottom } = this.#view;
    const ms = Math.floor((g.time * 1000) / 60);
    for (let at = 0; at < layer.drawn.length; at++) {
      const object = objects[layer.drawn[at]];
      const { x, y, width, height, visible, tile: cell = 0 } = object;
      // However it is turned, it stays this near its corner.
      const reach = Math.abs(width) + Math.abs(height);
      if (!visible || x + reach < left || x - reach > right || y + reach < top || y - reach > bottom)
        continue;
      const tile = this.#tiles.get(cell & TILE_BITS);
      if (tile) this.#drawObject(g.list, object, this.#tiles.frameOf(tile, ms), color);
    }
  }

  #drawObject(list: DrawList, object: MapObject, frame: Tile, color: number): void {
    const { width, height, rotation, tile: cell = 0 } = object;
    const { grid } = frame;
    frame.region ??= this.#cut(grid.image, frame.x, frame.y, grid.width, grid.height);
    const scale = Math.min(width / grid.width, height / grid.height);
    const drawnWidth = grid.keepsShape ? grid.width * scale : width;
    const drawnHeight = grid.keepsShape ? grid.height * scale : height;
    // As in a cell, a diagonal flip swaps the sides and keeps the bottom left corner.
    const isSwapped = (cell & FLIP_DIAGONAL) !== 0;
    const across = (isSwapped ? drawnHeight : drawnWidth) * (cell & FLIP_X ? -1 : 1);
    const down = (isSwapped ? drawnWidth : drawnHeight) * (cell & FLIP_Y ? -1 : 1);
    const left = ((isSwapped ? height : width) - across) / 2;
    const top = height - ((isSwapped ? width : height) + down) / 2;
    const cosine = rotation ? cos(rotation) : 1;
    const sine = rotation ? sin(rotation) : 0;
    const x = object.x + left * cosine - top * sine;
    const y = object.y + left * sine + top * cosine;
    const { region } = frame;
    if (isSwapped)
      list.quad(region, x, y, -down * sine, down * cosine, across * cosine, across * sine, color);
    else list.quad(region, x, y, across * cosine, across * sine, -down * sine, down * cosine, color);
  }

  drawImage(g: Graphics, camera: Camera, layer: ImageLayer): void {
    const color = this.#beginLayer(g, camera, layer);
    const { list } = g;
    const { width, height, repeatX, repeatY, pieces } = layer;
    const { left, right, top, bottom } = this.#view;
    const firstX = repeatX ? Math.floor(left / width) * width : 0;
    const firstY = repeatY ? Math.floor(top / height) * height : 0;
    const endX = repeatX ? right : 1;
    const endY = repeatY ? bottom : 1;
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at];
      this.#wholeImages[piece.image] ??= this.#cut(piece.image, 0, 0, piece.width, piece.height);
      const region = this.#wholeImages[piece.image];
      for (let y = firstY + piece.y; y < endY + piece.y; y += height) {
        if (y >= bottom || y + piece.height <= top) continue;
        for (let x = firstX + piece.x; x < endX + piece.x; x += width) {
          if (x < right && x + piece.width > left)
            list.quad(region, x, y, piece.width, 0, 0, piece.height, color);
        }
      }
    }
  }
}
