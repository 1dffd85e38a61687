// Our game on a phone, in Node: real pictures and the real font, with no browser.

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Canvas, loadImage } from '@napi-rs/canvas';
import { createCanvasRenderer } from '../../runtime/drawing/canvas-renderer.ts';
import type { Area, Size } from '../../runtime/math/numbers.ts';
import { createNodeHost } from '../../tools/headless/node-host.ts';
import { type Start, startArray } from '../../tools/headless/start-array.ts';
import { play } from '../../tools/testing/index.ts';
import { TestGame } from '../../tools/testing/test-game.ts';
import { inspectLayout, type Layout } from './layout-faults.ts';
import { createContext, LayoutGraphics } from './layout-graphics.ts';

export const PHONES = { upright: { width: 390, height: 664 }, wide: { width: 667, height: 375 } };

const ROOT = path.resolve(import.meta.dirname, '../..');
/** With `SHOTS=folder`, each look is also written there as a picture. */
const { SHOTS } = process.env;
const FACES: Record<string, string> = {
  confirm: 'A',
  cancel: 'B',
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
  // A friend on a phone has a gamepad.
  'join@2': 'Y',
  'confirm@2': 'A',
  'left@2': '←',
  'right@2': '→',
  'up@2': '↑',
  'down@2': '↓',
};

export class Phone {
  readonly faults: string[] = [];
  /** The screens that have been looked at. */
  readonly seen = new Set<string>();
  readonly shape: keyof typeof PHONES;
  readonly language: string;
  game!: TestGame;

  constructor(shape: keyof typeof PHONES, language: string) {
    this.shape = shape;
    this.language = language;
  }

  get room(): Size {
    return PHONES[this.shape];
  }

  /** Starts a game in this phone's shape and language. */
  async open(start: Start): Promise<TestGame> {
    const { project } = (await play({ root: ROOT })).driver;
    const white = createContext(1, 1);
    white.fillStyle = '#fff';
    white.fillRect(0, 0, 1, 1);
    const pictures = SHOTS && {
      whitePixel: white.canvas,
      decodePicture: (bytes: Uint8Array) => loadImage(bytes),
    };
    this.game = new TestGame(project, { ...createNodeHost(ROOT), ...pictures });
    const flags = { language: this.language, ...start.flags };
    const device = { ...this.room, touch: true };
    await this.game.driver.load({ gameflag: startArray(project, { ...start, flags, device }) });
    // Lists and buttons refuse a tap that comes as they appear.
    await this.game.step(20);
    return this.game;
  }

  /** Notes whatever is wrong with the picture now. Look once things have come to rest. */
  look(name: string): void {
    const { g, layout } = this.#draw();
    this.seen.add(this.game.screen);
    this.faults.push(...layout.faults.map((fault) => `${this.game.screen}, ${name}: ${fault}`));
    if (SHOTS) this.#shoot(g, layout, `${this.game.screen}-${name}-${this.shape}-${this.language}.png`);
  }

  /** Where this text is, in the game's pixels. */
  find(words: string | RegExp): Area {
    const { drawn } = this.#draw().g;
    const found = drawn.findLast(
      ({ text }) => text && (typeof words === 'string' ? text.words === words : words.test(text.words)),
    );
    if (!found) throw new Error(`no text ${words} among: ${this.game.texts().join(' | ')}`);
    return found.area;
  }

  /** A finger lands in the middle of an area and lifts. Then a third of a second passes. */
  async tap({ x, y, width, height }: Area): Promise<void> {
    for (const isDown of [true, false]) {
      this.game.point(x + width / 2, y + height / 2, isDown);
      await this.game.step(isDown ? 3 : 20);
    }
  }

  #zoom(): number {
    const { width, height } = this.game.driver.visit!.viewport;
    return Math.min(this.room.width / width, this.room.height / height);
  }

  #draw(): { g: LayoutGraphics; layout: Layout } {
    const { definition } = this.game.driver.visit!;
    const tap = this.language === 'ja' ? 'タップ' : 'Tap';
    const g = new LayoutGraphics(this.#zoom() * 2, (action) =>
      action === 'menu' ? '☰' : (definition.touchControls !== false && FACES[action]) || tap,
    );
    this.game.driver.draw(g);
    return {
      g,
      layout: inspectLayout(g.drawn, { width: g.width, height: g.height }, this.room, definition),
    };
  }

  /** At a pixel ratio of 2, with the touch controls as white rings. */
  #shoot(g: LayoutGraphics, { controls }: Layout, name: string): void {
    const scale = this.#zoom() * 2;
    const picture = createContext(Math.floor(g.width * scale), Math.floor(g.height * scale));
    createCanvasRenderer(picture, createContext)(g.list, scale);
    const page = createContext(this.room.width * 2, this.room.height * 2);
    page.fillRect(0, 0, page.canvas.width, page.canvas.height);
    const [left, top] = [
      page.canvas.width - picture.canvas.width,
      page.canvas.height - picture.canvas.height,
    ];
    page.drawImage(picture.canvas, left >> 1, top >> 1);
    Object.assign(page, { strokeStyle: '#fffa', lineWidth: 4 });
    for (const { x, y, width } of controls) {
      page.beginPath();
      page.arc(2 * x + width, 2 * y + width, width, 0, 2 * Math.PI);
      page.stroke();
    }
    mkdirSync(SHOTS!, { recursive: true });
    writeFileSync(path.join(SHOTS!, name), (page.canvas as unknown as Canvas).toBuffer('image/png'));
  }
}
