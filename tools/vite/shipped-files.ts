import { filesUnder, isCode } from '../project/files.ts';

const ARTISTS_SOURCES = /\.(ase|aseprite|psd|xcf|kra|md|snap|bak|tiled-project|tiled-session)$/i;

/** Stages, art and sound go into a build as they are and where they are, so each can be replaced there. */
export function shippedFiles(root: string): string[] {
  return [...filesUnder(root, 'screens'), ...filesUnder(root, 'stages')].filter(
    (file) => !isCode(file) && !ARTISTS_SOURCES.test(file),
  );
}
