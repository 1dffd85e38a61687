// Cuts the fonts of a build to the text in use. Each `@font-face` becomes two: a small file with the game's own
// characters, and the whole font, with a `unicode-range` of all the others. So a browser fetches the whole font
// only for a character that a player types, or that is in a stage replaced after the build.

import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Rolldown } from 'vite';
import { codePointsIn } from './characters.ts';
import { cutFont } from './cut-font.ts';
import {
  addressesOf,
  formatRanges,
  isInRanges,
  rangesOf,
  rangesWithout,
  takeFaces,
  withDescriptor,
} from './font-faces.ts';

type Asset = Rolldown.OutputAsset;

const { basename, dirname, join, parse, relative } = path.posix;

const FONT = /\.(woff2?|[ot]tf)$/i;
const HAS_TEXT = /\.(html|css|json)$/i;
/** A cut that keeps more than this share of a font is not worth a second file. */
const MOST_KEPT = 0.8;

export interface FontRequest {
  /** What ships beside the bundle: stages, converted Yarn, catalogs and the rest. */
  files: ReadonlyMap<string, Uint8Array>;
  languages: readonly string[];
  /** Takes a path from the project's root. */
  isAsIs(file: string): boolean;
  warn(message: string): void;
}

export interface CutFonts {
  /** New files, by their paths in the site. */
  added: Map<string, Uint8Array>;
  /** The font files that the game's own text does not need. */
  spare: Set<string>;
}

const textOf = ({ source }: { source: string | Uint8Array }): string => Buffer.from(source).toString();

function* builtTexts(bundle: Rolldown.OutputBundle, files: FontRequest['files']): Generator<string> {
  for (const file of Object.values(bundle)) {
    if (file.type === 'chunk') yield file.code;
    else if (HAS_TEXT.test(file.fileName)) yield textOf(file);
  }
  for (const [name, source] of files) if (name.endsWith('.json')) yield textOf({ source });
}

/** The address of a file of the site, from another. */
function addressOf(file: string, from: string): string {
  return encodeURI(`./${relative(dirname(from), file)}`);
}

class FontCutter {
  readonly added = new Map<string, Uint8Array>();
  /** The name of the first cut of each font, by the font's own. */
  readonly cuts = new Map<string, string>();
  readonly #spare = new Set<string>();
  readonly #needed = new Set<string>();
  readonly #bundle: Rolldown.OutputBundle;
  readonly #request: FontRequest;
  #inUse: number[] | undefined;

  constructor(bundle: Rolldown.OutputBundle, request: FontRequest) {
    this.#bundle = bundle;
    this.#request = request;
  }

  get spare(): Set<string> {
    return new Set([...this.#spare].filter((file) => !this.#needed.has(file)));
  }

  /** Adds a file beside another, with a hash of its content in its name, and returns that name. */
  add(beside: string, ending: string, bytes: Uint8Array): string {
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
    const name = join(dirname(beside), `${parse(beside).name}-${hash}${ending}`);
    this.added.set(name, bytes);
    return name;
  }

  /** The rules to put in place of one that is in the file `sheet`. */
  async rewrite(face: string, sheet: string): Promise<string> {
    const fonts = addressesOf(face).flatMap((address) => this.#fontAt(address, sheet) ?? []);
    if (fonts.length === 0) return face;
    const { files, languages } = this.#request;
    this.#inUse ??= codePointsIn(builtTexts(this.#bundle, files), languages);
    const ranges = rangesOf(face);
    const inUse = this.#inUse.filter((codePoint) => isInRanges(codePoint, ranges));
    const cut = inUse.length > 0 && (await this.#cut(fonts, inUse));
    for (const { fileName } of fonts) (cut || inUse.length === 0 ? this.#spare : this.#needed).add(fileName);
    if (!cut) return face;
    const small = withDescriptor(face, 'src', `url("${addressOf(cut, sheet)}") format("woff2")`);
    const others = rangesWithout(ranges, inUse);
    // A browser tries the later rule first, so the earlier one needs no list of its own.
    return others.length === 0 ? small : small + withDescriptor(face, 'unicode-range', formatRanges(others));
  }

  #fontAt(address: string, sheet: string): Asset | undefined {
    const named = join(dirname(sheet), address.replace(/[?#].*/s, ''));
    return Object.values(this.#bundle).find(
      (file): file is Asset =>
        file.type === 'asset' &&
        FONT.test(named) &&
        [file.fileName, encodeURI(file.fileName)].includes(named),
    );
  }

  /** `fonts` are one font in several formats. Resolves to the name of its cut, unless it is to stay whole. */
  async #cut(fonts: Asset[], codePoints: number[]): Promise<string | undefined> {
    const { isAsIs, warn } = this.#request;
    if (fonts.some(({ originalFileNames }) => originalFileNames.some(isAsIs))) return undefined;
    const [{ fileName, originalFileNames, source }] = fonts;
    try {
      const bytes = await cutFont(Buffer.from(source), codePoints);
      if (bytes.length > source.length * MOST_KEPT) return undefined;
      const name = this.add(fileName, '.woff2', bytes);
      if (!this.cuts.has(fileName)) this.cuts.set(fileName, name);
      return name;
    } catch (error) {
      warn(`${originalFileNames[0] ?? fileName} is shipped whole: ${(error as Error).message}`);
      return undefined;
    }
  }
}

/** A page that preloads a font would otherwise fetch the whole of it. */
function preloadCuts(html: string, cuts: ReadonlyMap<string, string>): string {
  return html.replaceAll(/<link\s[^>]*\bpreload\b[^>]*>/gi, (tag): string => {
    const [whole, cut] = [...cuts].find(([font]) => tag.includes(encodeURI(basename(font)))) ?? [];
    if (!whole) return tag;
    return tag
      .replace(encodeURI(basename(whole)), () => encodeURI(basename(cut!)))
      .replace(/(?<=\stype=["']?)font\/\w+/, 'font/woff2');
  });
}

/** Edits the pages and style sheets of `bundle` in place. */
export async function cutFonts(bundle: Rolldown.OutputBundle, request: FontRequest): Promise<CutFonts> {
  const cutter = new FontCutter(bundle, request);
  const assets = Object.values(bundle).filter((file) => file.type === 'asset');
  const pages = assets.filter(({ fileName }) => fileName.endsWith('.html'));
  async function rewriteAll(faces: string[], sheet: string): Promise<string> {
    let rules = '';
    for (const face of faces) rules += await cutter.rewrite(face, sheet);
    return rules;
  }

  // A sheet has been named after its content by now, and browsers keep it by that name. The new rules change with
  // the game's text, so they move to a sheet of their own.
  const fontSheets: string[] = [];
  for (const sheet of assets.filter(({ fileName }) => pages.length > 0 && fileName.endsWith('.css'))) {
    const { faces, rest } = takeFaces(textOf(sheet));
    if (faces.length === 0) continue;
    fontSheets.push(cutter.add(sheet.fileName, '.css', Buffer.from(await rewriteAll(faces, sheet.fileName))));
    sheet.source = rest;
  }
  for (const page of pages) {
    let html = textOf(page);
    for (const [styles] of html.matchAll(/(?<=<style\b[^>]*>).*?(?=<\/style>)/gis)) {
      const { faces, rest } = takeFaces(styles);
      const rules = await rewriteAll(faces, page.fileName);
      html = html.replace(styles, () => rest + rules);
    }
    const links = fontSheets.map(
      (file) => `<link rel="stylesheet" href="${addressOf(file, page.fileName)}">`,
    );
    page.source = preloadCuts(html, cutter.cuts).replace(/(?=<\/head>|<body\b|$)/i, () => links.join(''));
  }
  return cutter;
}
