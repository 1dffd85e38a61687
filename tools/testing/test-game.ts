import { Driver } from '../../runtime/driver/driver.ts';
import type { FlagValue } from '../../runtime/flags/view.ts';
import {
  ACTIONS,
  createChannels,
  HELD,
  POINTERS,
  PRESSED,
  STAMP_SHIFT,
  TYPED,
} from '../../runtime/input/channels.ts';
import { actionFor, friendsIn, isButton, JOIN } from '../../runtime/input/player-actions.ts';
import type { Point } from '../../runtime/math/numbers.ts';
import type { Pool } from '../../runtime/objects/pool.ts';
import { History } from '../../runtime/reading/history.ts';
import type { Request } from '../../runtime/runner/exits.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import type { Project } from '../../runtime/project/project.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { type Device, putDate, putDevice } from '../headless/device.ts';
import { headlessDisplay, createNodeHost, type NodeHost } from '../headless/node-host.ts';
import { SpriteRecorder, TextRecorder } from './draw-recorders.ts';
import { type GameModules, saveAndLoad, type Setback } from './save-and-load.ts';

/** A game that runs in Node, one frame at a time, on input from a test. */
export class TestGame {
  /** @internal */
  readonly driver: Driver;
  /** @internal */
  readonly history: History;
  /** What the screens asked the host for: `'continue'`, `'menu'`, `'menu:load'` and so on. */
  readonly requests: string[] = [];

  readonly #host: NodeHost;
  readonly #actions: string[];
  readonly #friends: number[];
  readonly #channels: Int32Array;
  readonly #modules: GameModules | undefined;
  readonly #joined = new Set<number>();
  #stamp = 0;
  #lastSetback: Setback | undefined;

  /** @internal */
  constructor(project: Project, host: NodeHost | string, modules?: GameModules) {
    this.#host = typeof host === 'string' ? createNodeHost(host) : host;
    this.#modules = modules;
    this.driver = new Driver(project, this.#host);
    this.driver.on('frame', (request) => this.#endFrame(request));
    this.history = new History(this.driver);
    this.#actions = Object.keys(project.actions);
    this.#friends = friendsIn(this.#actions);
    this.#channels = createChannels(this.#actions.length);
  }

  get screen(): string {
    return this.driver.visit!.screen;
  }

  get stage(): string {
    return this.driver.visit!.stage;
  }

  /** Updates so far in this screen. */
  get frame(): number {
    return this.driver.visit!.frame;
  }

  /** Every flag of the game, live. */
  get flags(): Record<string, FlagValue> {
    return this.driver.flags;
  }

  get gameflag(): Int32Array {
    return this.driver.gameflag;
  }

  /** The files of the sound effects played so far. */
  get sounds(): readonly string[] {
    return this.#host.sounds;
  }

  /** The file of the track that is playing. */
  get music(): string | undefined {
    return this.#host.music;
  }

  /** How the game went back in the last `saveAndLoad()`. Undefined if it resumed exactly. */
  get setback(): Setback | undefined {
    return this.#lastSetback;
  }

  /** From the next frame on, exactly these actions are held. Player 2's are named like `'up@2'`. */
  hold(...actions: string[]): void {
    const held = actions.map((action) => this.#channelOf(action));
    for (let channel = ACTIONS; channel < this.#channels.length; channel++)
      if (isButton(this.#actions[channel - ACTIONS])) this.#setButton(channel, held.includes(channel));
  }

  /** From the next frame on, player 2, 3 or 4 is in the game, in every screen that has room for them. */
  join(player: number): void {
    this.#channelOf(actionFor(player, JOIN));
    this.#joined.add(player);
  }

  leave(player: number): void {
    this.#joined.delete(player);
  }

  /** In a song: what `hold`, `press` or `point` changes before the next frame happened at this position. */
  at(position: number): this {
    this.#stamp = (Math.round(position) + this.driver.visit!.song!.leadIn + 1) << STAMP_SHIFT;
    return this;
  }

  /** The song's position in milliseconds, as of the last frame. */
  get songPosition(): number {
    const { elapsed, leadIn } = this.driver.visit!.song!;
    return Math.round(elapsed) - leadIn;
  }

  /** Taps an action, and plays that one frame. */
  async press(action: string): Promise<void> {
    const channel = this.#channelOf(action);
    this.#channels[channel] = HELD | PRESSED | this.#stamp;
    await this.step();
    this.#channels[channel] = 0;
  }

  /** Moves the mouse or a finger, and says whether it is down. */
  point(x: number, y: number, held: boolean = false, finger: number = 0): void {
    this.#channels.set([Math.round(x), Math.round(y)], POINTERS + finger * 3);
    this.#setButton(POINTERS + finger * 3 + 2, held);
  }

  /** Turns the phone, or changes to another device. */
  setDevice(device: Device): void {
    this.#writeFromOutside((cells) => putDevice(cells, device));
  }

  /** For a game that has `dateFlags()`. The date stands still until it is set again. */
  setDate(date: Date): void {
    this.#writeFromOutside((cells) => putDate(this.driver.project, cells, date));
  }

  /** Types one character a frame. */
  async type(text: string): Promise<void> {
    for (const character of text) {
      this.#channels[TYPED] = character.codePointAt(0)!;
      await this.step();
    }
  }

  /** Plays frames, following any jumps. */
  async step(frames: number = 1): Promise<void> {
    // A test that expected an error in `update` or `draw` may play on. After one in `main` there is no screen.
    if (!this.driver.visit)
      throw this.driver.failure?.error ?? new Error('a screen is still loading: await each step');
    this.driver.clearFailure();
    await this.driver.play({ next: () => this.#nextRow() }, frames);
  }

  /** Plays until the condition holds. It is asked before each frame, so it may also steer. */
  async until(condition: () => unknown, maxFrames: number = 3600): Promise<void> {
    for (let played = 0; !condition(); played++) {
      if (played === maxFrames)
        throw new Error(`still waiting after ${maxFrames} frames, in screen "${this.screen}"`);
      await this.step();
    }
  }

  /**
   * Saves as a player would now, and carries on from that file alone. Throws if the screen does not play the
   * same again. If the game only goes back to a checkpoint, `setback` says so.
   */
  async saveAndLoad(): Promise<void> {
    const soundCount = this.#host.sounds.length;
    this.#lastSetback = await saveAndLoad(this.driver, this.#host, this.#modules);
    // The sounds that `main` played again are not new ones.
    this.#host.sounds.length = soundCount;
  }

  /** Goes back to the last line or choice, as a player would. Resolves to false if a player could not. */
  async rollBack(to: 'line' | 'choice' = 'line'): Promise<boolean> {
    if (!this.driver.project.game.rollback) throw new Error('rollBack() needs "rollback: true" in game.ts');
    return this.history.returnTo(this.history.previous(to));
  }

  pool<Field extends string = never>(name: string): Pool<Field> {
    const { pools } = this.driver.visit!;
    const pool = pools.find((each) => each.name === name);
    if (!pool)
      throw new Error(
        noSuch(
          'pool',
          name,
          pools.map((each) => each.name),
        ),
      );
    return pool as Pool<Field>;
  }

  /** Draws the screen, and returns the text that it shows. */
  texts(): string[] {
    const { width, height } = this.driver.project.game;
    const g = new TextRecorder(width, height, headlessDisplay);
    this.driver.draw(g);
    return g.drawn;
  }

  /** Draws the screen, and returns each `x` and `y` that `g.sprite` was given for this name, whatever its tag. */
  sprites(name: string): Point[] {
    const { width, height } = this.driver.project.game;
    const g = new SpriteRecorder(width, height, headlessDisplay);
    this.driver.draw(g);
    return g.drawn
      .filter((sprite) => sprite.name === name || sprite.name.startsWith(`${name}:`))
      .map(({ x, y }) => ({ x, y }));
  }

  /** A fingerprint of the array, the frame count and the pools. */
  hash(): string {
    return hashOf(this.driver);
  }

  #nextRow(): Int32Array {
    const room = this.driver.visit!.definition.players ?? 1;
    for (const player of this.#friends) {
      const isIn = this.#joined.has(player) && player <= room;
      this.#channels[this.#channelOf(actionFor(player, JOIN))] = isIn ? HELD : 0;
    }
    this.history.beforeUpdate(this.#channels);
    return this.#channels;
  }

  /** Clears the input that lasts for one frame, and notes what the screen asked for. */
  #endFrame(request: Request | undefined): void {
    const channels = this.#channels;
    channels[TYPED] = this.#stamp = 0;
    for (let channel = POINTERS + 2; channel < ACTIONS; channel += 3) channels[channel] &= HELD;
    for (let channel = ACTIONS; channel < channels.length; channel++) channels[channel] &= HELD;
    if (request && request.type !== 'jump')
      this.requests.push(request.type === 'menu' && request.tab ? `menu:${request.tab}` : request.type);
  }

  #writeFromOutside(change: (cells: Int32Array) => void): void {
    const cells = this.gameflag.slice();
    change(cells);
    cells.forEach((value, cell) => this.driver.write(cell, value));
  }

  #channelOf(action: string): number {
    if (!this.#actions.includes(action)) throw new Error(noSuch('action', action, this.#actions));
    return ACTIONS + this.#actions.indexOf(action);
  }

  #setButton(channel: number, isDown: boolean): void {
    const was = this.#channels[channel];
    if (isDown === ((was & HELD) !== 0)) return;
    this.#channels[channel] = was & PRESSED ? was ^ HELD : this.#stamp | (isDown ? HELD | PRESSED : 0);
  }
}
