// Browsers keep a page silent until the player touches it. Effects asked for before then are dropped,
// since their moment has passed; the music waits, and starts then.

import type { Sound, SoundOptions } from '../../assets/host.ts';
import { type Undo, undoAll } from '../../driver/events.ts';
import type { Settings } from '../../runner/save-store.ts';
import { listen } from '../dom/lifetime.ts';
import { decodeSamples } from './decode.ts';

interface Clip extends Sound {
  buffer?: AudioBuffer;
  decoding?: Promise<void>;
  /** When it last started, on the audio clock. */
  startedAt: number;
}

export const DEFAULT_VOLUME = 0.7;
const MOST_VOICES = 24;
/** Copies of one effect closer together than this only add up to a louder one. */
const SAME_SOUND_SECONDS = 0.03;
/** Music that stopped any faster would click. */
const SHORTEST_FADE_SECONDS = 0.15;

interface Voice {
  source: AudioBufferSourceNode;
  gain: GainNode;
}

/** From wherever it is now, even in the middle of another ramp. */
function ramp({ gain, context }: GainNode, volume: number, endsAt: number): void {
  const from = gain.value;
  gain.cancelScheduledValues(0);
  if (endsAt <= context.currentTime) gain.value = volume;
  else gain.setValueAtTime(from, context.currentTime).linearRampToValueAtTime(volume, endsAt);
}

function fadeOut({ source, gain }: Voice, seconds: number): void {
  const endsAt = gain.context.currentTime + Math.max(seconds, SHORTEST_FADE_SECONDS);
  ramp(gain, 0, endsAt);
  source.stop(endsAt);
}

export class Speakers {
  context: AudioContext | undefined;

  readonly #settings: () => Settings;
  readonly #stopListening: Undo;
  #isPaused = false;
  #voices = 0;
  #wanted: Clip | undefined;
  #fadeSeconds = 0;
  #music: (Voice & { file: string; fadedInAt: number }) | undefined;
  /** The last track, which may still be fading out. */
  #leaving: Voice | undefined;

  constructor(settings: () => Settings) {
    this.#settings = settings;
    // A finger counts as a gesture only when it lifts.
    const gestures = ['keydown', 'pointerdown', 'pointerup'];
    this.#stopListening = undoAll(...gestures.map((type) => listen(window, type, () => this.unlock(), true)));
  }

  get #musicVolume(): number {
    return this.#settings().musicVolume ?? DEFAULT_VOLUME;
  }

  /** Decodes in the background: a screen need not wait for its music. If that fails, it tries `readAgain`. */
  decode(bytes: Uint8Array, file: string, readAgain: () => Promise<Uint8Array>): Sound {
    const clip: Clip = { file, startedAt: -1 };
    clip.decoding = decodeSamples(bytes)
      .catch(() => readAgain().then(decodeSamples))
      .then(
        (buffer): void => {
          clip.buffer = buffer;
          this.refresh();
        },
        () => console.error(`${file} is not a sound that this browser can play`),
      );
    return clip;
  }

  playSound(sound: Sound, options?: SoundOptions): void {
    const clip = sound as Clip;
    const { context } = this;
    if (context?.state !== 'running' || !clip.buffer || this.#voices >= MOST_VOICES) return;
    if (context.currentTime - clip.startedAt < SAME_SOUND_SECONDS) return;
    clip.startedAt = context.currentTime;
    const { source } = this.#start(
      clip,
      (options?.volume ?? 1) * (this.#settings().soundVolume ?? DEFAULT_VOLUME),
    );
    source.playbackRate.value = options?.pitch ?? 1;
    this.#voices++;
    source.addEventListener('ended', () => this.#voices--);
  }

  /** Resolves once a sound is ready to the sample, which a song has to be. */
  async decoded(sound: Sound): Promise<void> {
    await (sound as Clip).decoding;
    if (!(sound as Clip).buffer) throw new Error(`${sound.file} is not a sound that this browser can play`);
  }

  /** Both times are in seconds: `when` on the audio clock, and `offset` into the track. */
  playSong(sound: Sound, when: number, offset: number): AudioBufferSourceNode {
    return this.#start(sound as Clip, this.#musicVolume, false, when, offset).source;
  }

  /** For a spoken line. Gives nothing while the page has to be silent, or the clip is not yet decoded. */
  playVoice(sound: Sound, volume: number): Voice | undefined {
    return this.context && (sound as Clip).buffer && this.#start(sound as Clip, volume);
  }

  playMusic(track: Sound | undefined, fade: number = 0): void {
    if (this.#wanted === track) return;
    this.#fadeSeconds = Number.isFinite(fade) ? fade / 1000 : 0;
    this.#wanted = track as Clip | undefined;
    this.refresh();
  }

  setPaused(isPaused: boolean): void {
    if (this.#isPaused === isPaused) return;
    this.#isPaused = isPaused;
    void this.context?.[isPaused ? 'suspend' : 'resume']();
  }

  /** Makes the music that is playing match the track and the volume that are wanted. */
  refresh(): void {
    const { context } = this;
    const wanted = this.#wanted;
    if (!context) return;
    if (this.#music && this.#music.file !== wanted?.file) {
      // A player who skips through a story would otherwise hear every track at once.
      if (this.#leaving) fadeOut(this.#leaving, 0);
      fadeOut(this.#music, this.#fadeSeconds);
      this.#leaving = this.#music;
      this.#music = undefined;
    }
    const fadedInAt = context.currentTime + this.#fadeSeconds;
    if (wanted?.buffer) this.#music ??= { file: wanted.file, fadedInAt, ...this.#start(wanted, 0, true) };
    if (this.#music) ramp(this.#music.gain, this.#musicVolume, this.#music.fadedInAt);
  }

  unlock(): void {
    this.context ??= new AudioContext();
    if (this.context.state !== 'running' && !this.#isPaused) void this.context.resume();
    this.refresh();
  }

  /** Silences every voice, and gives the sound device back. */
  close(): void {
    this.#stopListening();
    void this.context?.close();
    this.context = undefined;
  }

  #start(clip: Clip, volume: number, loop: boolean = false, when?: number, offset?: number): Voice {
    const context = this.context!;
    const source = new AudioBufferSourceNode(context, { buffer: clip.buffer, loop });
    const gain = new GainNode(context, { gain: volume });
    source.connect(gain).connect(context.destination);
    source.start(when, offset);
    return { source, gain };
  }
}
