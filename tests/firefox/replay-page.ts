// Runs in a browser: plays a recording on the built game's runtime and screens, with no clock or canvas.

import project from 'virtual:gameflag';
import { createBrowserHost } from '../../runtime/browser/browser-host.ts';
import type { Session } from '../../runtime/browser/session.ts';
import type { Recording } from '../../runtime/input/recording.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import { createPlayback } from '../../runtime/runner/playback.ts';
import { Runner } from '../../runtime/runner/runner.ts';

export interface Tape {
  gameflag: number[];
  recording: Recording;
}

const silence = { decode: (_: Uint8Array, file: string) => ({ file }), playSound() {}, playMusic() {} };

/** The hash after every update. */
export async function replay({ gameflag, recording }: Tape): Promise<string[]> {
  const runner = new Runner(
    project,
    createBrowserHost({ speakers: silence, controls: {} } as unknown as Session),
  );
  await runner.enter(Int32Array.from(gameflag));
  const playback = createPlayback(runner, recording);
  return Array.from({ length: recording.ticks }, () => {
    playback.step();
    return hashOf(runner);
  });
}
