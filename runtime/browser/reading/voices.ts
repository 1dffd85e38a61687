// Plays the voice of the line on show. The game never waits for it, and a file that fails is only silence.

import type { Host, Sound } from '../../assets/host.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { ShownLine } from '../../runner/shown-line.ts';
import { whenReady } from '../dom/lifetime.ts';
import { createBrowserHost } from '../page/browser-host.ts';
import type { Page } from '../page/page.ts';
import { DEFAULT_VOLUME } from '../sound/speakers.ts';
import { VoiceIndex } from './voice-index.ts';

const FETCHED_AHEAD = 3;
/** A voice that was cut off at once would click. */
const FADE_SECONDS = 0.05;

type Parts = Pick<Page, 'driver' | 'player' | 'sound' | 'status'>;

export class Voices {
  readonly stop: Undo;

  readonly #page: Parts;
  readonly #host: Host;
  readonly #isMuted: () => boolean;
  #index: VoiceIndex | undefined;
  #stopFetchingIndex: Undo | undefined;
  /** Only the line's own file and those ahead of it, since decoded sound is large. */
  #clips = new Map<string, Promise<Sound | undefined>>();
  #line: ShownLine | undefined;
  /** The line has come up while muted, or before the index. */
  #isOwed = false;
  #speech: { stop?: Undo } | undefined;

  constructor(page: Parts, isMuted: () => boolean) {
    const { driver, status } = page;
    this.#page = page;
    this.#host = createBrowserHost(page.sound);
    this.#isMuted = isMuted;
    this.#fetchIndex();
    this.stop = undoAll(
      driver.on('frame', () => this.#follow()),
      driver.on('entry', () => this.#follow()),
      driver.on('departure', () => this.#hush()),
      driver.on('swap', () => this.#fetchIndex()),
      status.during('menu', () => () => this.#hush()),
      () => this.#stopFetchingIndex?.(),
      () => this.#hush(),
    );
  }

  /** A voice is playing, or is being fetched in order to. */
  get isSpeaking(): boolean {
    // A browser that has not allowed sound yet would hold the voice, and auto with it, for ever.
    return !!this.#speech && (!this.#speech.stop || this.#page.sound.speakers?.context?.state === 'running');
  }

  fileOf(id: string | undefined): string | undefined {
    return this.#index?.fileOf(id, this.#page.player.language);
  }

  /** Stops any other voice. */
  async play(file: string): Promise<void> {
    const { player, sound } = this.#page;
    this.#hush();
    const speech: { stop?: Undo } = (this.#speech = {});
    const end = (): void => void (this.#speech === speech && (this.#speech = undefined));
    const clip = await (this.#clips.get(file) ?? this.#fetch(file));
    if (this.#speech !== speech) return;
    const voice = clip && sound.speakers?.playVoice(clip, player.settings.voiceVolume ?? DEFAULT_VOLUME);
    if (!voice) return end();
    voice.source.addEventListener('ended', end);
    speech.stop = (): void => {
      const now = voice.gain.context.currentTime;
      voice.gain.gain.setTargetAtTime(0, now, FADE_SECONDS / 4);
      voice.source.stop(now + FADE_SECONDS);
    };
  }

  #hush(): void {
    this.#speech?.stop?.();
    this.#speech = undefined;
  }

  #fetchIndex(): void {
    const fetching = this.#page.driver.project.fetchVoices?.();
    this.#stopFetchingIndex?.();
    this.#clips.clear();
    this.#index = undefined;
    this.#stopFetchingIndex =
      fetching &&
      whenReady(fetching, (files): Undo => {
        this.#index = new VoiceIndex(files);
        this.#follow();
        return () => {};
      });
  }

  async #fetch(file: string): Promise<Sound | undefined> {
    try {
      const clip = await this.#host.decodeSound(await this.#host.read(file), file);
      await this.#page.sound.speakers?.decoded(clip);
      return clip;
    } catch (error) {
      console.warn(error);
      this.#clips.delete(file);
      return undefined;
    }
  }

  #follow(): void {
    const { driver, player } = this.#page;
    const { shownLine, data } = driver.visit ?? {};
    if (shownLine !== this.#line) {
      this.#line = shownLine;
      this.#isOwed = shownLine !== undefined;
      this.#hush();
    }
    if (!this.#isOwed || !this.#index || this.#isMuted() || player.settings.voiceVolume === 0) return;
    this.#isOwed = false;
    const { id } = shownLine!;
    if (id === undefined) return;
    const own = this.fileOf(id);
    const ahead = data ? this.#index.filesAfter(data, id, player.language, FETCHED_AHEAD) : [];
    const wanted = own ? [own, ...ahead] : ahead;
    this.#clips = new Map(wanted.map((file) => [file, this.#clips.get(file) ?? this.#fetch(file)]));
    if (own) void this.play(own);
  }
}
