// Plays a screen's song, and tells the game where in it the player's ears are. Time is kept on the
// page's clock, which is the one that key presses are stamped with, and steered by the audio clock.

import { undoAll } from '../../driver/events.ts';
import type { SongState } from '../../input/song.ts';
import { ignoreSilentSwitch } from '../sound/silent-switch.ts';
import type { Speakers } from '../sound/speakers.ts';
import type { Controls } from './controls.ts';
import type { Status } from './status.ts';
import { TimedButtons } from './timed-buttons.ts';

const COUNT_IN_BEAT_MS = 700;
const COUNT_IN_BEATS = 3;
/** A press this near the end of a count-in is meant for a note just after it. */
const EARLY_PRESS_MS = 200;
/** Time for the audio thread to hear of a start before it is due. */
const SCHEDULING_MS = 60;
/** With no sound device, or none allowed yet, the song goes on unheard after this long. */
const AUDIO_WAIT_MS = 1000;
/** A frame this late has missed notes through no fault of the player's. */
const STALL_MS = 750;
/** The audio clock is read in coarse steps. Small differences are eased away, and large ones believed. */
const EASING = 0.05;
const BELIEVED_MS = 50;
/** A reading of the audio clock that is older than this says nothing about the present. */
const STALE_MS = 250;

export interface SongClock {
  /** Call in every display frame. Returns true while the game has to stand still for the song. */
  follow(now: number, isPlaying: boolean): boolean;
  /** Milliseconds into the song at that frame, if it is playing. */
  elapsed(): number | undefined;
  stop(): void;
}

interface Parts {
  speakers: Pick<Speakers, 'context' | 'playSong'>;
  controls: Controls;
  /** A large number over the game, or `''` for none. */
  showCount(count: string): void;
  status: Pick<Status, 'pause'>;
}

interface Run {
  /** The page's time when the lead-in was, or would have been, first heard. */
  origin: number;
  /** The same on the audio clock, in milliseconds. Absent if it is running unheard. */
  audio?: { origin: number; source: AudioBufferSourceNode };
  /** The game stands still until the song is back here. */
  resumesAt: number;
  lastFrame: number;
}

export function createSongClock(
  { speakers, controls, showCount, status }: Parts,
  song: SongState,
): SongClock {
  let run: Run | undefined;
  let waitingSince: number | undefined;
  const obeySilentSwitch = ignoreSilentSwitch();
  const buttons = new TimedButtons(() => run!.origin);

  /** The page's time at which the audio clock's 0 came out of the speakers. */
  function audioEpoch(context: AudioContext): number {
    const { contextTime, performanceTime } = context.getOutputTimestamp();
    // Just after a pause the pair is still the one from before it, which would skip the song ahead.
    if (contextTime && performanceTime && performance.now() - performanceTime < STALE_MS)
      return performanceTime - contextTime * 1000;
    return performance.now() - (context.currentTime - (context.outputLatency || 0)) * 1000;
  }

  function start(now: number, context: AudioContext | undefined): Run {
    const resumesAt = song.elapsed;
    const from = resumesAt > 0 ? resumesAt - COUNT_IN_BEATS * COUNT_IN_BEAT_MS : 0;
    if (!context) return { origin: now - from, resumesAt, lastFrame: now };
    const origin = context.currentTime * 1000 + SCHEDULING_MS - from;
    const skipped = Math.max(0, from - song.leadIn);
    const source = speakers.playSong(song.sound, (origin + song.leadIn + skipped) / 1000, skipped / 1000);
    return { origin: audioEpoch(context) + origin, audio: { origin, source }, resumesAt, lastFrame: now };
  }

  function stop(): void {
    run?.audio?.source.stop();
    run = waitingSince = undefined;
    controls.leaveSong();
    showCount('');
  }

  function follow(now: number, isPlaying: boolean): boolean {
    if (song.isFinished) {
      if (!isPlaying) stop();
      if (!run) return false;
      run.lastFrame = now;
      controls.followSong(buttons, now - run.origin);
      return false;
    }
    const context = speakers.context?.state === 'running' ? speakers.context : undefined;
    const isBroken =
      isPlaying && run !== undefined && ((run.audio && !context) || now - run.lastFrame > STALL_MS);
    if (isBroken) status.pause();
    // Sound that becomes possible later is joined after a count-in.
    if (!isPlaying || isBroken || (run && !run.audio && context)) stop();
    if (!isPlaying || isBroken) return isPlaying;
    if (!run && !context && now - (waitingSince ??= now) < AUDIO_WAIT_MS) return true;
    run ??= start(now, context);
    run.lastFrame = now;
    if (run.audio) {
      const drift = audioEpoch(context!) + run.audio.origin - run.origin;
      run.origin += Math.abs(drift) > BELIEVED_MS ? drift : drift * EASING;
    }
    const elapsed = now - run.origin;
    const left = run.resumesAt - elapsed;
    controls.followSong(buttons, elapsed);
    showCount(
      left > 0 && run.resumesAt > 0
        ? String(Math.min(COUNT_IN_BEATS, Math.ceil(left / COUNT_IN_BEAT_MS)))
        : '',
    );
    if (left > EARLY_PRESS_MS) controls.dropPresses();
    return left > 0;
  }

  return { follow, stop: undoAll(obeySilentSwitch, stop), elapsed: () => run && run.lastFrame - run.origin };
}
