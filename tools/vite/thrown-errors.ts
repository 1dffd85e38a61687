// A browser's stack names the compiled code. This finds the line that the author wrote.

import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import path from 'node:path';
import { normalizePath, type ViteDevServer } from 'vite';
import type { Fault } from '../../runtime/faults/fault.ts';
import { type Located, LOCATED, THROWN, type Thrown } from '../dev/messages.ts';

/** The address, line and column of one call, as Chromium, Firefox and Safari all write them. */
const CALL = /https?:\/\/[^/\s]+(\/[^\s?]*)(?:\?\S*?)?:(\d+):(\d+)/g;

/** The innermost call that is in one of the game's screens. */
async function locate(server: ViteDevServer, { stack, message }: Thrown): Promise<Fault | undefined> {
  const { root, base } = server.config;
  for (const [, address, line, column] of stack.matchAll(CALL)) {
    const url = decodeURI(address).slice(base.length - 1);
    const module = await server.environments.client.moduleGraph.getModuleByUrl(url);
    const file = normalizePath(path.relative(root, module?.file ?? root));
    if (!file.startsWith('screens/')) continue;
    const map = module!.transformResult?.map;
    const asServed = { originalLine: Number(line) - 1, originalColumn: Number(column) - 1 };
    const { originalLine, originalColumn } = {
      ...asServed,
      ...(map?.mappings &&
        new SourceMap(map as never).findEntry(asServed.originalLine, asServed.originalColumn)),
    };
    const source = new TextDecoder().decode(readFileSync(module!.file!)).split(/\r\n?|\n/)[originalLine];
    return { file, line: originalLine + 1, column: originalColumn + 1, message, source };
  }
  return undefined;
}

export function locateThrownErrors(server: ViteDevServer): void {
  server.environments.client.hot.on(THROWN, async (thrown: Thrown, client): Promise<void> => {
    const fault = await locate(server, thrown).catch(() => undefined);
    client.send(LOCATED, { fault } satisfies Located);
  });
}
