import { playerCells } from '../../runtime/flags/fresh-array.ts';
import { Graphics } from '../../runtime/drawing/graphics.ts';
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
import type { Point } from '../../runtime/math/numbers.ts';
import type { Pool } from '../../runtime/objects/pool.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import type { Project } from '../../runtime/project/project.ts';
import { resume } from '../../runtime/runner/resume.ts';
import { Runner } from '../../runtime/runner/runner.ts';
import { takeSnapshot } from '../../runtime/runner/snapshot.ts';
import { inLanguage } from '../../runtime/text/localize.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { readRecord, snapshotOf, writeRecord } from '../../saves/record.ts';
import { headlessDisplay, createNodeHost, type NodeHost } from '../headless/node-host.ts';

/** A game that runs in Node, one frame at a time, on input from a test. */
export class TestGame {
  /** @internal */
  readonly runner: Runner;
  /** What the screens asked the host for: `'continue'`, `'menu'`, `'menu:load'` and so on. */
  readonly requests: string[] = [];

  private readonly host: NodeHost;
  private readonly actions: string[];
  private readonly channels: Int32Array;
  private stamp = 0;

  /** @internal */
  constructor(project: Project, host: NodeHost | string) {
    this.host = typeof host === 'string' ? createNodeHost(host) : host;
    this.runner = new Runner(project, this.host);
    this.actions = Object.keys(project.actions);
    this.channels = createChannels(this.actions.length);
  }

  get screen(): string {
    return this.runner.visit!.screen;
  }

  get stage(): string {
    return this.runner.visit!.stage;
  }

  /** Updates so far in this screen. */
  get frame(): number {
    return this.runner.visit!.frame;
  }

  /** Every flag of the game, live. */
  get flags(): Record<string, FlagValue> {
    return this.runner.flags;
  }

  get gameflag(): Int32Array {
    return this.runner.gameflag;
  }

  /** The files of the sound effects played so far. */
  get sounds(): readonly string[] {
    return this.host.sounds;
  }

  /** The file of the track that is playing. */
  get music(): string | undefined {
    return this.host.music;
  }

  /** From the next frame on, exactly these actions are held. */
  hold(...actions: string[]): void {
    const held = actions.map((action) => this.channelOf(action));
    for (let channel = ACTIONS; channel < this.channels.length; channel++)
      this.setButton(channel, held.includes(channel));
  }

  /** In a song: what `hold`, `press` or `point` changes before the next frame happened at this position. */
  at(position: number): this {
    this.stamp = (Math.round(position) + this.runner.visit!.song!.leadIn + 1) << STAMP_SHIFT;
    return this;
  }

  /** The song's position in milliseconds, as of the last frame. */
  get songPosition(): number {
    const { elapsed, leadIn } = this.runner.visit!.song!;
    return Math.round(elapsed) - leadIn;
  }

  /** Taps an action, and plays that one frame. */
  async press(action: string): Promise<void> {
    const channel = this.channelOf(action);
    this.channels[channel] = HELD | PRESSED | this.stamp;
    await this.step();
    this.channels[channel] = 0;
  }

  /** Moves the mouse or a finger, and says whether it is down. */
  point(x: number, y: number, held: boolean = false, finger: number = 0): void {
    this.channels.set([Math.round(x), Math.round(y)], POINTERS + finger * 3);
    this.setButton(POINTERS + finger * 3 + 2, held);
  }

  /** Types one character a frame. */
  async type(text: string): Promise<void> {
    for (const character of text) {
      this.channels[TYPED] = character.codePointAt(0)!;
      await this.step();
    }
  }

  /** Plays frames, following any jumps. */
  async step(frames: number = 1): Promise<void> {
    const { channels, runner } = this;
    for (let left = frames; left > 0; left--) {
      const request = runner.step(channels);
      channels[TYPED] = this.stamp = 0;
      for (let channel = POINTERS + 2; channel < ACTIONS; channel += 3) channels[channel] &= HELD;
      for (let channel = ACTIONS; channel < channels.length; channel++) channels[channel] &= HELD;
      if (request?.type === 'jump') await runner.enter();
      else if (request)
        this.requests.push(request.type === 'menu' && request.tab ? `menu:${request.tab}` : request.type);
    }
  }

  /** Plays until the condition holds. It is asked before each frame, so it may also steer. */
  async until(condition: () => unknown, maxFrames: number = 3600): Promise<void> {
    for (let played = 0; !condition(); played++) {
      if (played === maxFrames)
        throw new Error(`still waiting after ${maxFrames} frames, in screen "${this.screen}"`);
      await this.step();
    }
  }

  /** Saves as a player would now, and carries on from nothing but that file. */
  async saveAndLoad(): Promise<void> {
    const { runner } = this;
    const { project, gameflag } = runner;
    const file = writeRecord(project, takeSnapshot(runner), { place: '', playTime: 0, savedAt: 0 });
    const own = new Map(playerCells(project.flags).map((cell) => [cell, gameflag[cell]]));
    const record = readRecord(project, 'the save', new TextEncoder().encode(file));
    const heard = this.host.sounds.length;
    gameflag.fill(0);
    const setback = await resume(runner, snapshotOf(project, record), own);
    // Catching up is silent.
    this.host.sounds.length = heard;
    if (setback === 'updated')
      throw new Error(
        `screen "${this.screen}" did not play the same again; \`gameflag playtest\` can say why`,
      );
  }

  pool<Field extends string = never>(name: string): Pool<Field> {
    const { pools } = this.runner.visit!;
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
    const { width, height } = this.runner.project.game;
    const texts: string[] = [];
    const g = new Graphics(width, height, headlessDisplay);
    g.text = (text, _x, _y, options): void =>
      void texts.push(inLanguage(text, g.language).slice(0, options?.reveal));
    this.runner.draw(g, 1);
    return texts;
  }

  /** Draws the screen, and returns each `x` and `y` that `g.sprite` was given for this name, whatever its tag. */
  sprites(name: string): Point[] {
    const { width, height } = this.runner.project.game;
    const places: Point[] = [];
    const g = new Graphics(width, height, headlessDisplay);
    g.sprite = (drawn, x, y): void => {
      if (drawn === name || drawn.startsWith(`${name}:`)) places.push({ x, y });
    };
    this.runner.draw(g, 1);
    return places;
  }

  /** A fingerprint of the array, the frame count and the pools. */
  hash(): string {
    return hashOf(this.runner);
  }

  private channelOf(action: string): number {
    if (!this.actions.includes(action)) throw new Error(noSuch('action', action, this.actions));
    return ACTIONS + this.actions.indexOf(action);
  }

  private setButton(channel: number, isDown: boolean): void {
    const was = this.channels[channel];
    if (isDown === ((was & HELD) !== 0)) return;
    this.channels[channel] = was & PRESSED ? was ^ HELD : this.stamp | (isDown ? HELD | PRESSED : 0);
  }
}
