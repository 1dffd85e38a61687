// The list of a build's files, which the build writes and the service worker reads.

export const LIST_FILE = 'gameflag-files.json';
export const PAGE_FILE = 'index.html';

export interface ListedFile {
  hash: string;
  /** Its name changes with its content, so a stored one is never out of date. */
  isFixed?: boolean;
  /** It is from `public/`, and may be a host's own settings, which the host does not serve. */
  isOptional?: boolean;
  /** Few players need it, so it is stored only once a page has asked for it. */
  isOnDemand?: boolean;
}

export interface FileList {
  /** The game's id. */
  game: string;
  /** Changes when any file does, unlike a project's `build`, which follows only the code. */
  build: string;
  /** By their paths in the site. The page is not among them, since hosts add to pages. */
  files: Record<string, ListedFile>;
}

export async function hashOf(bytes: Uint8Array | ArrayBuffer): Promise<string> {
  const digest = new DataView(await crypto.subtle.digest('SHA-256', bytes as BufferSource));
  return digest.getBigUint64(0).toString(36);
}
