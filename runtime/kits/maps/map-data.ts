// A map as the tools hand it over: plain JSON, with groups, templates and chunks already resolved.
// Positions are from the map's top left corner, in pixels unless they say otherwise.

import type { Area, Point } from '../../math/numbers.ts';

export type PropertyValue = string | number | boolean | PropertyValue[] | { [name: string]: PropertyValue };
export type Properties = Readonly<Record<string, PropertyValue>>;

export interface MapObject extends Area {
  id: number;
  name: string;
  /** What Tiled calls its class. */
  type: string;
  layer: string;
  /** Degrees clockwise about (x, y). */
  rotation: number;
  shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** Of a polygon or polyline, from (x, y). */
  points?: Point[];
  text?: string;
  /** Of a tile object, as `tileAt` would give it. Absent if it is not drawn and only its template has that tileset. */
  tile?: number;
  visible: boolean;
  properties: Properties;
}

/** Tiles of one size, in rows on one image. The area is that of the first. */
export interface TileGrid extends Area {
  image: number;
  firstTile: number;
  columns: number;
  rows: number;
  /** How much a tile's number grows from one row to the next. */
  stride: number;
  spacing: number;
  offsetX: number;
  offsetY: number;
  /** Drawn at the size of a cell, not at their own. */
  fillsCell: boolean;
  keepsShape: boolean;
}

export interface TileDetails {
  properties?: Properties;
  hasShapes?: boolean;
  /** Its collision shapes, from its top left corner. Only in a map with the property `tileShapes`. */
  outlines?: Point[][];
  frames?: { tile: number; ms: number }[];
}

export interface LayerStyle extends Point {
  name: string;
  visible: boolean;
  opacity: number;
  /** 0xRRGGBB. */
  tint: number;
  glow: boolean;
  parallaxX: number;
  parallaxY: number;
  properties: Properties;
}

export interface TileLayer extends LayerStyle {
  /** Cells row by row. A negative number repeats the cell before it that many more times. */
  runs: number[];
}

export interface ImageLayer extends LayerStyle {
  width: number;
  height: number;
  repeatX: boolean;
  repeatY: boolean;
  /** More than one only if the image is too large for a texture. */
  pieces: (Area & { image: number })[];
}

/** Only an object layer with `drawObjects` has one. Its offset is already in its objects' positions. */
export interface ObjectLayer extends LayerStyle {
  /** The positions in the map's `objects` of its tile objects, in the order to draw them. */
  drawn: number[];
}

export const MAP_FORMAT = 'gameflag-map-1';

export interface TileMapData {
  format: typeof MAP_FORMAT;
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  /** Where the top left corner is in Tiled: 0, 0 unless the map is infinite. */
  origin: Point;
  parallaxOrigin: Point;
  /** What Tiled's image export shows. */
  exportArea: Area;
  drawsLeftward: boolean;
  drawsUpward: boolean;
  properties: Properties;
  /** 0xRRGGBB. Only in a map with the property `drawBackground`. */
  background?: number;
  /** Paths relative to the JSON file. Once the map is loaded, they are relative to the project's root. */
  images: string[];
  grids: TileGrid[];
  details: Record<number, TileDetails>;
  layers: (TileLayer | ImageLayer | ObjectLayer)[];
  objects: MapObject[];
}

/** A cell's low bits are a tile's number, 0 for none. Its high bits are Tiled's flips. */
export const TILE_BITS = 0x0fffffff;
export const FLIP_X: number = 1 << 31;
export const FLIP_Y: number = 1 << 30;
export const FLIP_DIAGONAL: number = 1 << 29;
