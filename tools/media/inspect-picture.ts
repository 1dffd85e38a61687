// Says whether a browser can draw a file, and at what size. As in a browser, the content decides, not the name.

import { crc32 } from 'node:zlib';
import { imageMeta } from 'image-meta';
import { memo } from '../../runtime/caching/memo.ts';
import { problemIn, textAt } from './containers.ts';
import { PICTURE_FORMATS } from './picture-formats.ts';

export interface PictureFacts {
  /** Such as "png" or "svg"; empty if it is no picture. */
  type: string;
  width: number;
  height: number;
  /** Why a browser cannot draw it, as the rest of a sentence that starts with its name. */
  problem?: string;
}

export const MAX_PIXELS: number = 2 ** 27;
const KNOWN_START = /^(\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftypavi[fs])/s;

/** By content, since thousands of stages may share one picture, and some pictures are made in memory. */
const known = new Map<string, PictureFacts>();

function measure(bytes: Uint8Array): PictureFacts {
  try {
    const { type = '', width = 0, height = 0, orientation = 1 } = imageMeta(bytes);
    // A browser turns a photo as its camera recorded.
    return orientation >= 5 ? { type, width: height, height: width } : { type, width, height };
  } catch {
    return { type: '', width: 0, height: 0 };
  }
}

function inspect(bytes: Uint8Array): PictureFacts {
  const facts = measure(bytes);
  const { type, width, height } = facts;
  const problem = problemIn(bytes, (file): string | undefined => {
    if (!type) {
      if (KNOWN_START.test(textAt(file, 0, 12))) return 'is cut off or damaged; save or copy it again';
      return 'is not a picture that a browser can read; use PNG, JPEG, WebP, GIF or AVIF';
    }
    const check = PICTURE_FORMATS[type];
    if (!check) return `is in the ${type.toUpperCase()} format, which a game cannot draw; export it as a PNG`;
    if (width * height > MAX_PIXELS) return `is too large, at ${width} × ${height}`;
    return check(file) ?? (width * height > 0 ? undefined : `has no pixels: it is ${width} × ${height}`);
  });
  return { ...facts, problem };
}

export function inspectPicture(bytes: Uint8Array): PictureFacts {
  return memo(known, `${bytes.length} ${crc32(bytes)}`, () => inspect(bytes));
}
