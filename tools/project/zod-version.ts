// A game and the runtime share one zod: the project's if it is a zod 4, and otherwise this package's.

import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Fault } from '../../runtime/faults/fault.ts';
import { faultInSource } from './files.ts';
import { installedZod, packageJson } from './own-package.ts';

function advice(version: string): string {
  return `this project has zod ${version}, and Gameflag needs zod ${packageJson.dependencies.zod}; run "npm install zod@4"`;
}

function faultInManifest(root: string, message: string): Fault {
  return faultInSource(root, ['package.json'], '"zod"', message);
}

/** A pre-release of 4.0.0 would be shared with the runtime, which cannot run on it. */
export function unusableZod(root: string): Fault[] {
  const version = installedZod(root);
  return version?.startsWith('4.0.0-') ? [faultInManifest(root, advice(version))] : [];
}

/** A project that asks for another major version still runs, on this package's zod, but should know it. */
export function ignoredZod(root: string): Fault[] {
  const version = installedZod(root);
  const manifest = path.join(root, 'package.json');
  if (version === undefined || version.startsWith('4.') || !existsSync(manifest)) return [];
  // Otherwise it is only some other package's dependency.
  if (!/"zod"\s*:/.test(readFileSync(manifest, 'utf8'))) return [];
  const message = `${advice(version)}. Until then, the game's screens get Gameflag's own copy of zod 4`;
  return [{ ...faultInManifest(root, message), isWarning: true }];
}
