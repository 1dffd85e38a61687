import type { Host } from '../../assets/host.ts';
import { canvasContext } from '../dom/elements.ts';
import type { SoundOutput } from '../sound/sound-output.ts';
import { requestFile } from './request-file.ts';

type SoundPlayer = Pick<SoundOutput, 'fileToRead' | 'decodeSound' | 'playSound' | 'playMusic'>;

async function download(file: string): Promise<Uint8Array> {
  const fail = (cause: unknown): never => {
    throw new Error(`${file} could not be downloaded: ${cause}`);
  };
  const response = await requestFile(file).catch(fail);
  // Some servers answer for a missing file with the site's front page.
  const isMissing = response.status === 404 || response.headers.get('content-type')?.startsWith('text/html');
  if (isMissing) throw new Error(`this build has no file ${file}`);
  if (!response.ok) fail(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer().catch(fail));
}

export function createBrowserHost(sound: SoundPlayer, showProgress?: Host['showProgress']): Host {
  const white = canvasContext(1, 1);
  white.fillStyle = '#fff';
  white.fillRect(0, 0, 1, 1);
  return {
    read: (file) => download(sound.fileToRead(file)),
    decodePicture: (bytes, file) =>
      createImageBitmap(new Blob([bytes as BlobPart]), { premultiplyAlpha: 'premultiply' }).catch(() => {
        throw new Error(`${file} is not a picture that this browser can read`);
      }),
    decodeSound: (bytes, file) => sound.decodeSound(bytes, file, download),
    whitePixel: white.canvas,
    playSound: (effect, options) => sound.playSound(effect, options),
    playMusic: (track, fade) => sound.playMusic(track, fade),
    showProgress,
  };
}
