import { VOICE_FOLDER } from '../../runtime/reading/voice-names.ts';
import { filesUnder } from '../project/files.ts';

const SOUND = /\.(og[ga]|opus|mp3|m4a|wav)$/i;

/** Paths from the voice folder. */
export function voiceFiles(root: string): string[] {
  return filesUnder(root, VOICE_FOLDER)
    .filter((file) => SOUND.test(file))
    .map((file) => file.slice(VOICE_FOLDER.length + 1));
}
