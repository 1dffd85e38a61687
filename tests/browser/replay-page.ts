// Runs in a browser: plays a recording on the built game's runtime and screens, with no clock or canvas.

import project from 'virtual:gameflag';
import { createBrowserHost } from '../../runtime/browser/page/browser-host.ts';
import { Driver } from '../../runtime/driver/driver.ts';
import { Playback } from '../../runtime/driver/playback.ts';
import type { Recording } from '../../runtime/input/recording.ts';
import { hashOf } from '../../runtime/runner/hash.ts';

export interface Tape {
  gameflag: number[];
  recording: Recording;
}

const silence = {
  fileToRead: (file: string) => file,
  decodeSound: async (_: Uint8Array, file: string) => ({ file }),
  playSound() {},
  playMusic() {},
};

/** The hash after every update. */
export async function replay({ gameflag, recording }: Tape): Promise<string[]> {
  const driver = new Driver(project, createBrowserHost(silence));
  const hashes: string[] = [];
  driver.on('frame', () => hashes.push(hashOf(driver)));
  await driver.load({ gameflag: Int32Array.from(gameflag) });
  await driver.play(new Playback(recording, Object.keys(project.actions).length));
  return hashes;
}
