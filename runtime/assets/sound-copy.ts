// What the runtime and the tools agree on about an MP3 copy. A build puts one beside an Ogg sound, for browsers
// without Ogg, and in place of a WAV, to be smaller.
//
// An MP3 encoder adds silence at both ends, and decoders differ in how much of it they strip. So a copy
// begins with a click, and the sound starts a fixed time after that. Its length is in a tag at the file's end.

export const COPY_ENDING = '.gameflag.mp3';

/** From the start of a copy to its click, and from the click to the sound. Far more than a decoder adds or strips. */
export const CLICK_GAP_SECONDS = 0.25;

/** The tag is ID3v1, which decoders skip. Its title is "gameflag", then the length in seconds. */
export const TAG_BYTES = 128;
export const TAG_START = 'TAGgameflag ';

/** What to ask a browser's `canPlayType`. */
export const OGG_TYPE = 'audio/ogg;codecs=vorbis';

export function isOgg(file: string): boolean {
  return /\.(og[ga]|opus)$/i.test(file);
}
