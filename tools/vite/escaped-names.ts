// Vite's servers leave `%40` and its like undecoded, and know only one spelling of "é". So they have no file for
// the address of `hero@2x.png`, which any other host has. These are answered here.

import path from 'node:path';
import type { PreviewServer, ViteDevServer } from 'vite';
import { filesUnder, isCode, readExactly } from '../project/files.ts';

/** A request with a query is an import, which Vite has to transform. */
const ESCAPED = /^(screens|stages)\/[^?]*%[^?]*$/;
/** A page's own files, which a browser refuses without their content type. */
const TYPES: Record<string, string> = { '.svg': 'image/svg+xml' };
const LEFT_TO_VITE = /\/\.|\.(css|html)$/;

function find(folder: string, address: string): { file: string; bytes: Uint8Array } | undefined {
  try {
    const file = decodeURIComponent(address);
    if (isCode(file) || LEFT_TO_VITE.test(file)) return undefined;
    return { file, bytes: readExactly(folder, file, Infinity) };
  } catch {
    // It is missing, and Vite says so.
    return undefined;
  }
}

export function serveEscapedNames(
  { config, middlewares }: ViteDevServer | PreviewServer,
  folder: string,
): void {
  middlewares.use((request, response, next): void => {
    const address = request.url!.slice(config.base.length);
    const found = ESCAPED.test(address) && find(folder, address);
    if (!found) return next();
    const type = TYPES[path.extname(found.file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Cache-Control': 'no-store', 'Content-Type': type }).end(found.bytes);
  });
}

/** Vite leaves a "%" unescaped in the address of a module, and then cannot decode that address. */
export function mendModuleAddresses({ config, middlewares }: ViteDevServer): void {
  middlewares.use((request, _, next): void => {
    const [, address, query] = /^([^?]*)(.*)/s.exec(request.url!)!;
    const isAskedFor = (file: string): boolean =>
      file.includes('%') &&
      isCode(file) &&
      new URL(config.base + file, 'http://localhost').pathname === address;
    const module = address.includes('%') && filesUnder(config.root, 'screens').find(isAskedFor);
    if (module) request.url = config.base + encodeURI(module) + query;
    next();
  });
}
