// The images that a map draws. Most are used as they are. One that has a transparent colour, is
// embedded, is an SVG or is too large for a texture becomes a new file, so that the runtime handles no pixels.

import { MAX_PAGE_SIZE } from '../../runtime/drawing/atlas.ts';
import type { Area } from '../../runtime/math/numbers.ts';
import { inspectPicture, MAX_PIXELS } from '../media/inspect-picture.ts';
import type { ConvertRequest } from '../project/convert-request.ts';
import type { Entry } from './entry.ts';
import type { SourceImage } from './source-image.ts';

export function fitsTexture({ width, height }: SourceImage): boolean {
  return width <= MAX_PAGE_SIZE && height <= MAX_PAGE_SIZE;
}

export class MapImages {
  readonly #request: ConvertRequest;
  readonly #opened = new Map<string, SourceImage>();
  readonly #used = new Map<string, { index: number; image: SourceImage; part?: Area }>();

  constructor(request: ConvertRequest) {
    this.#request = request;
  }

  /** The image that a tileset, tile or layer names, if it names one. */
  open(entry: Entry): SourceImage | undefined {
    const given = entry.text('image');
    if (!given) return undefined;
    const file = given.startsWith('data:') ? undefined : entry.file('image');
    const clearColor = entry.color('transparentcolor')?.slice(1);
    const key = `${clearColor} ${file ?? given}`;
    if (this.#opened.has(key)) return this.#opened.get(key);
    const bytes = file
      ? entry.attempt('image', () => this.#request.readAsset(file))
      : Buffer.from(given.slice(given.indexOf(',') + 1), 'base64');
    const { type, width, height, problem } = inspectPicture(bytes);
    const name = file ?? 'the embedded image';
    // An SVG is painted into a PNG here, so no browser has to read it.
    if (problem && !(type === 'svg' && width * height > 0)) entry.fail(`${name} ${problem}`, 'image');
    if (width * height > MAX_PIXELS) entry.fail(`${name} is too large, at ${width} × ${height}`, 'image');
    const image = { entry, file, bytes, type, width, height, clearColor };
    this.#opened.set(key, image);
    return image;
  }

  /** The position in the map's `images` of this one, or of a part cut from it. */
  use(image: SourceImage, part?: Area): number {
    const key = JSON.stringify([image.file ?? image.entry.text('image'), image.clearColor, part]);
    if (!this.#used.has(key)) this.#used.set(key, { index: this.#used.size, image, part });
    return this.#used.get(key)!.index;
  }

  async paths(): Promise<string[]> {
    const request = this.#request;
    const paths: string[] = [];
    let repaint: ((image: SourceImage, part?: Area) => Promise<Uint8Array>) | undefined;
    for (const { image, part } of this.#used.values()) {
      if (part || image.clearColor || image.type === 'svg') {
        repaint ??= (await import('./pixels.ts')).createRepainter();
        paths.push(request.emit('png', await repaint(image, part)));
      } else {
        paths.push(image.file ? request.pathTo(image.file) : request.emit(image.type, image.bytes));
      }
    }
    return paths;
  }
}
