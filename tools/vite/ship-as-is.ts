import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { LoadedProject } from '../project/load-project.ts';

/** Gives a test of whether `shipAsIs` in game.ts covers a file, by its path from the root. */
export function readShipAsIs(
  { root, project }: LoadedProject,
  warn: (message: string) => void,
): (file: string) => boolean {
  // Real paths, since pnpm reaches a font's package through a link.
  const realPath = (file: string): string | undefined => {
    const full = path.join(root, file.replaceAll('\\', '/'));
    return existsSync(full) ? path.join(realpathSync(full), path.sep).normalize() : undefined;
  };
  const listed = (project.game.shipAsIs ?? []).flatMap((file): string[] => {
    const real = realPath(file);
    if (!real) warn(`game.ts: "shipAsIs" names ${file}, and there is no such file or folder`);
    return real ? [real] : [];
  });
  return (file) => listed.some((start) => realPath(file)?.startsWith(start));
}
