// The host for a game that runs in Node. It reads real files, but decodes no pixels and plays no sound.

import type { Picture } from '../../runtime/drawing/atlas.ts';
import type { Display } from '../../runtime/drawing/graphics.ts';
import type { Host } from '../../runtime/assets/host.ts';
import { readOrConvert } from '../convert/project-files.ts';
import { inspectPicture } from '../media/inspect-picture.ts';

/** In pixels: the most that Firefox decodes. A map's pictures are cut up before they come here. */
const MAX_SIDE = 65_535;

export interface NodeHost extends Host {
  /** The files of the effects played so far, and of the track that is playing. */
  sounds: string[];
  music: string | undefined;
}

export function createNodeHost(root: string): NodeHost {
  const host: NodeHost = {
    sounds: [],
    music: undefined,
    whitePixel: { width: 1, height: 1 },
    read: (file) => readOrConvert(root, file),
    async decodePicture(bytes, file): Promise<Picture> {
      const { width, height, problem } = inspectPicture(bytes);
      if (problem) throw new Error(`${file} ${problem}`);
      if (Math.max(width, height) > MAX_SIDE)
        throw new Error(
          `${file} is ${width} × ${height}; not every browser reads a side over ${MAX_SIDE}, so export it in rows`,
        );
      return { width, height };
    },
    decodeSound: (_, file) => ({ file }),
    playSound: ({ file }) => void host.sounds.push(file),
    playMusic(track): void {
      host.music = track?.file;
    },
  };
  return host;
}

/** A display with no pixels. It has no font either, so every letter measures half as wide as it is tall. */
export const headlessDisplay: Display = {
  typeface: { measure: (text, size) => (text.length * size) / 2, paint: () => ({ width: 1, height: 1 }) },
  scale: 1,
  reducedMotion: false,
  bindingLabel: (action) => action,
};
