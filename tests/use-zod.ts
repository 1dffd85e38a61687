import { realpathSync, symlinkSync, unlinkSync } from 'node:fs';
import path from 'node:path';

/** Makes one of this repository's installed packages the `zod` of a temporary project. */
export function useZod(root: string, installedAs: string): void {
  const link = path.join(root, 'node_modules/zod');
  unlinkSync(link);
  symlinkSync(realpathSync(path.join(import.meta.dirname, '../node_modules', installedAs)), link, 'junction');
}
