/**
 * An image, Aseprite's JSON export, or a sound. Its path starts from the file that names it or, with a
 * leading "/", from the project's root.
 * The long form cuts an image into a grid of pictures.
 */
export type Asset =
  | string
  | {
      file: string;
      /** The width and height of one picture. They are read in rows. */
      grid?: readonly [number, number];
      /** Updates that each picture shows for. 8 by default. */
      ticks?: number;
    };

export type Assets = Readonly<Record<string, Asset>>;

export function fileOf(asset: Asset): string {
  return typeof asset === 'string' ? asset : asset.file;
}

export function isSound(asset: Asset): boolean {
  return /\.(wav|ogg|oga|opus|mp3|m4a|aac|flac)$/i.test(fileOf(asset));
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** A path from the project's root. One that climbs out of the project still starts with "..". */
export function resolvePath(folder: string, relative: string): string {
  const parts: string[] = [];
  for (const part of (relative.startsWith('/') ? relative : `${folder}/${relative}`).split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Like `resolvePath`, but refuses a file that a build would not ship. */
export function assetPath(folder: string, relative: string): string {
  const file = resolvePath(folder, relative);
  if (!/^(screens|stages)\//.test(file)) throw new Error(`${file} is outside screens/ and stages/`);
  return file;
}
