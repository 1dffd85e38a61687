// `g`, as a screen's `draw` sees it. Every call adds quads to the draw list; none touches the game.

import { type Area, lerp, type Size } from '../math/numbers.ts';
import type { TextField } from '../text/text-field.ts';
import { createRandom, type Random } from '../math/random.ts';
import { lengthOf } from '../math/trigonometry.ts';
import type { Pool } from '../objects/pool.ts';
import type { Catalog } from '../text/catalog.ts';
import { inLanguage, type Text } from '../text/localize.ts';
import { regionOf } from './atlas.ts';
import type { Camera } from './camera.ts';
import { type Color, packColor, rgbOf } from '../math/color.ts';
import { DrawList } from './draw-list.ts';
import { drawFrame, type SpriteOptions } from './draw-sprite.ts';
import { DRAW, type DrawablePool } from './drawable-pool.ts';
import { GLYPH_MARGIN, Lettering, type Line, type Typeface } from './lettering.ts';
import { frameOf, type Sprites } from './sprites.ts';

export interface ShapeOptions {
  alpha?: number;
  /** A line's width. A rectangle or circle that has one is drawn as an outline. */
  thickness?: number;
}

export interface TextOptions {
  /** In pixels. 16 by default. */
  size?: number;
  color?: Color;
  alpha?: number;
  align?: 'left' | 'center' | 'right';
  /** Lines wrap to fit it. */
  width?: number;
  /** 1.25 times the size by default. */
  lineHeight?: number;
  /** The colour of a drop shadow. */
  shadow?: Color;
  /** Shows only this many characters, each where it will finally stand: a typewriter. */
  reveal?: number;
  /** @internal The text, already laid out. */
  lines?: Line[];
}

/** Why touch controls have to keep off a part of the picture. */
export type Marking = 'text' | 'sight' | 'target';

/** What drawing needs to know about the place where it is shown. */
export interface Display {
  typeface: Typeface;
  /** Display pixels per game pixel. */
  scale: number;
  reducedMotion: boolean;
  bindingLabel(action: string): string;
  continuesAt?(): string;
  mark?(marking: Marking, x: number, y: number, width: number, height: number): void;
}

const DEFAULTS = {};
const WHITE = 0xffffff;

/** Along one axis of a nine-slice of length `whole`, where part 0, 1 or 2 starts. */
function sliceStart(part: number, corner: number, whole: number): number {
  return part === 2 ? whole - corner : part * corner;
}

function sliceLength(part: number, corner: number, whole: number): number {
  return part === 1 ? whole - 2 * corner : corner;
}

function widestOf(lines: Line[]): number {
  return Math.max(...lines.map((line) => line.width));
}

export class Graphics {
  readonly width: number;
  readonly height: number;
  /** How far the display is from the update before last (0) to the last (1). */
  between = 1;
  /** The screen's frame count, with that fraction: a smooth clock for scenery. */
  time = 0;
  /** For sparkle and jitter. It is separate from the game's, so drawing cannot change play. */
  readonly random: Random = createRandom(new Int32Array(1), 0);

  /** @internal */
  readonly list: DrawList = new DrawList();
  /** @internal */
  readonly lettering: Lettering;
  /** @internal */
  sprites!: Sprites;
  /** @internal */
  language: unknown;
  /** @internal */
  declare catalog?: Catalog | null;
  /** @internal Milliseconds since the song's lead-in began, at the moment of drawing, if the host knows. */
  songElapsed: number | undefined;
  /** @internal The text that this frame has passed to `announce`. */
  announcement = '';
  /** @internal The field that this frame has drawn, for the host to lay a real input over. */
  declare textField?: TextField;
  readonly #display: Display;
  /** This frame's direction of camera shake, from −1 to 1. */
  #shakeX = 0;
  #shakeY = 0;

  /** @internal */
  constructor(width: number, height: number, display: Display) {
    this.width = width;
    this.height = height;
    this.#display = display;
    this.lettering = new Lettering(display.typeface);
  }

  /** @internal */
  resize({ width, height }: Size): void {
    if (width !== this.width || height !== this.height) Object.assign(this, { width, height });
  }

  /** @internal */
  begin(sprites: Sprites, frame: number, between: number, background: Color): void {
    this.sprites = sprites;
    this.between = between;
    this.announcement = '';
    this.time = Math.max(0, frame - 1 + between);
    // Chosen once, so that every parallax layer shakes together.
    this.#shakeX = this.reducedMotion ? 0 : this.random.between(-1, 1);
    this.#shakeY = this.reducedMotion ? 0 : this.random.between(-1, 1);
    this.lettering.beginFrame(this.#display.scale);
    this.list.spritePages = sprites.pages;
    this.list.glyphPages = this.lettering.atlas.pages;
    this.clear(background);
  }

  /** The player has asked for less motion. Shake and `flash` already obey. */
  get reducedMotion(): boolean {
    return this.#display.reducedMotion;
  }

  /** What the player presses for an action, such as "Z", to show in a prompt. Players count from 1. */
  binding(action: string): string;
  binding(action: string, player: number): string;
  binding(action: string, player: number = 1): string {
    // As `actionFor` does. Importing it would put its whole module in every game's first download.
    return this.#display.bindingLabel(player > 1 ? `${action}@${player}` : action);
  }

  /** Where `continueGame` would go, such as "Story · Gull Harbour". It is `''` with no save, and until they are read. */
  get continuesAt(): string {
    return this.#display.continuesAt?.() ?? '';
  }

  /** A value between its last two updates, so that a plain object moves smoothly on a fast display. */
  smooth(before: number, now: number): number {
    return lerp(before, now, this.between);
  }

  /** Discards what has been drawn, and fills the picture with this colour. */
  clear(color: Color): void {
    this.list.reset();
    this.list.background = rgbOf(color);
  }

  /** What follows is in the world. With a `parallax` below 1 it scrolls less, and so seems far away. */
  camera(camera: Camera, parallax: number = 1, parallaxY: number = parallax): void {
    this.list.lens = camera.lensAt(this.between);
    this.list.offsetX = this.#snap(
      this.#shakeX * camera.shaking - this.smooth(camera.lastX, camera.x) * parallax,
    );
    this.list.offsetY = this.#snap(
      this.#shakeY * camera.shaking - this.smooth(camera.lastY, camera.y) * parallaxY,
    );
  }

  /** What follows is fixed to the screen, as it is when `draw` begins. */
  hud(): void {
    this.list.offsetX = this.list.offsetY = 0;
    this.list.lens = undefined;
  }

  /** What follows shows only inside this part of the screen. With no area, everywhere again. */
  clip(area?: { x: number; y: number; width: number; height: number }): void {
    this.list.clip = area && { ...area };
  }

  /** Centred on (x, y), unless the options move its origin. */
  sprite(name: string, x: number, y: number, options: SpriteOptions = DEFAULTS): void {
    const sprite = this.sprites.get(name);
    const frame = frameOf(sprite, options.frame, options.time ?? this.time);
    this.list.glow = options.glow === true;
    drawFrame(this.list, sprite, frame, x, y, options, packColor(options.tint ?? WHITE, options.alpha ?? 1));
    this.list.glow = false;
  }

  /** The size of one picture of a sprite, before any scaling. */
  sizeOf(name: string): Readonly<Size> {
    return this.sprites.get(name);
  }

  /** Every object that has a look, by layer and then in spawn order. */
  pool(pool: Pool): void {
    (pool as DrawablePool)[DRAW](this.list, this.sprites, pool, this.between);
  }

  /** Stretches a sprite over a box. Its corners, each a third of its size, stay as they are. */
  nineSlice(name: string, x: number, y: number, width: number, height: number, alpha: number = 1): void {
    const { patches, frames } = this.sprites.get(name);
    const [frame] = frames;
    const cornerWidth = Math.floor(frame.width / 3);
    const cornerHeight = Math.floor(frame.height / 3);
    const color = packColor(WHITE, alpha);
    frame.slices ??= [];
    for (let part = 0; part < 9; part++) {
      const column = part % 3;
      const row = Math.floor(part / 3);
      frame.slices[part] ??= regionOf(
        patches,
        frame.x + sliceStart(column, cornerWidth, frame.width),
        frame.y + sliceStart(row, cornerHeight, frame.height),
        sliceLength(column, cornerWidth, frame.width),
        sliceLength(row, cornerHeight, frame.height),
      );
      const left = x + sliceStart(column, cornerWidth, width);
      const top = y + sliceStart(row, cornerHeight, height);
      const across = sliceLength(column, cornerWidth, width);
      const down = sliceLength(row, cornerHeight, height);
      this.list.quad(frame.slices[part], left, top, across, 0, 0, down, color);
    }
  }

  /** With (x, y) at its top left. */
  rect(
    x: number,
    y: number,
    width: number,
    height: number,
    color: Color = WHITE,
    options: ShapeOptions = DEFAULTS,
  ): void {
    const packed = packColor(color, options.alpha ?? 1);
    const edge = options.thickness;
    if (!edge) return this.#fill(x, y, width, height, packed);
    this.#fill(x, y, width, edge, packed);
    this.#fill(x, y + height - edge, width, edge, packed);
    this.#fill(x, y + edge, edge, height - 2 * edge, packed);
    this.#fill(x + width - edge, y + edge, edge, height - 2 * edge, packed);
  }

  line(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    color: Color = WHITE,
    options: ShapeOptions = DEFAULTS,
  ): void {
    const share = (options.thickness ?? 1) / (lengthOf(x2 - x1, y2 - y1) || 1);
    const sideX = (y1 - y2) * share;
    const sideY = (x2 - x1) * share;
    const packed = packColor(color, options.alpha ?? 1);
    this.list.quad(
      this.sprites.white,
      x1 - sideX / 2,
      y1 - sideY / 2,
      x2 - x1,
      y2 - y1,
      sideX,
      sideY,
      packed,
    );
  }

  /** Drawn in rows of whole pixels, to match pixel art. */
  circle(x: number, y: number, radius: number, color: Color = WHITE, options: ShapeOptions = DEFAULTS): void {
    const packed = packColor(color, options.alpha ?? 1);
    const hole = Math.max(0, radius - (options.thickness ?? radius));
    const reach = Math.min(Math.round(radius), 4096);
    for (let row = -reach; row < reach; row++) {
      const heightSquared = (row + 0.5) * (row + 0.5);
      const outer = Math.round(Math.sqrt(Math.max(0, radius * radius - heightSquared)));
      const inner = Math.round(Math.sqrt(Math.max(0, hole * hole - heightSquared)));
      this.#fill(x - outer, y + row, inner ? outer - inner : outer * 2, 1, packed);
      if (inner) this.#fill(x + inner, y + row, outer - inner, 1, packed);
    }
  }

  /** Covers the whole screen with a colour, unless the player has asked for less motion. */
  flash(color: Color, alpha: number): void {
    if (this.reducedMotion || alpha <= 0) return;
    const { offsetX, offsetY, lens } = this.list;
    this.list.lens = undefined;
    this.#fill(-offsetX, -offsetY, this.width, this.height, packColor(color, alpha));
    this.list.lens = lens;
  }

  /** With `y` at the top of the first line. */
  text(text: Text, x: number, y: number, options: TextOptions = DEFAULTS): void {
    const { size = 16, alpha = 1, shadow } = options;
    const lines = this.#linesOf(text, options);
    const shadowOffset = Math.ceil(size / 16);
    if (shadow !== undefined)
      this.#drawLines(lines, x + shadowOffset, y + shadowOffset, options, packColor(shadow, alpha));
    this.#drawLines(lines, x, y, options, packColor(options.color ?? WHITE, alpha));
  }

  /** Has a screen reader speak this. Call it in every `draw`: it is spoken again only when it changes. */
  announce(text: Text): void {
    this.announcement += `${inLanguage(text, this.language, this.catalog)} `;
  }

  /** Touch controls fade while they are over this area, such as the hero. They do so over text by themselves. */
  keepClear({ x, y, width, height }: Area): void {
    this.#mark('sight', x, y, width, height);
  }

  /** Says that the player may tap this area. Touch controls that are near it go away. Lists say so themselves. */
  tapTarget({ x, y, width, height }: Area): void {
    this.#mark('target', x, y, width, height);
  }

  /** The size that `text` would have if drawn. */
  measure(text: Text, options: TextOptions = DEFAULTS): { width: number; height: number } {
    const { size = 16, lineHeight = size * 1.25 } = options;
    const lines = this.#linesOf(text, options);
    return { width: widestOf(lines), height: lines.length * lineHeight };
  }

  #linesOf(text: Text, { lines, size = 16, width = Infinity }: TextOptions): Line[] {
    return lines ?? this.lettering.lines(inLanguage(text, this.language, this.catalog), size, width);
  }

  #drawLines(lines: Line[], x: number, y: number, options: TextOptions, color: number): void {
    const { size = 16, lineHeight = size * 1.25, align } = options;
    const margin = Math.ceil(size * GLYPH_MARGIN * this.#display.scale) / this.#display.scale;
    let toReveal = options.reveal ?? Infinity;
    for (let row = 0; row < lines.length; row++) {
      const { width, glyphs, isRightToLeft } = lines[row];
      const top = this.#snap(y + row * lineHeight) - margin;
      let pen = x - (align === 'center' ? width / 2 : align === 'right' ? width : 0);
      // Lines that run from right to left share a right edge, and the text keeps its place as a whole.
      if (isRightToLeft && !align) pen += widestOf(lines) - width;
      if (width > 0) this.#mark('text', pen, y + row * lineHeight, width, size);
      for (let at = 0; at < glyphs.length && toReveal > 0; at++) {
        const glyph = glyphs[at];
        const left = this.#snap(pen + glyph.x) - margin;
        this.list.quad(
          glyph.region,
          left,
          top + glyph.y,
          glyph.width,
          0,
          0,
          glyph.height,
          glyph.color ?? color,
        );
        pen += glyph.advance;
        toReveal -= glyph.length;
      }
    }
  }

  #mark(marking: Marking, x: number, y: number, width: number, height: number): void {
    const { offsetX, offsetY, lens } = this.list;
    x += offsetX;
    y += offsetY;
    if (lens) ({ x, y, width, height } = lens.showArea({ x, y, width, height }));
    this.#display.mark?.(marking, x, y, width, height);
  }

  #fill(x: number, y: number, width: number, height: number, color: number): void {
    this.list.quad(this.sprites.white, x, y, width, 0, 0, height, color);
  }

  /** To the nearest pixel of the display. */
  #snap(position: number): number {
    const scale = this.#display.scale * (this.list.lens?.zoom ?? 1);
    return Math.round(position * scale) / scale;
  }
}
