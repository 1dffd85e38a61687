import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';

export interface Server {
  /** The game's address, which is under a sub-path. */
  readonly url: string;
  /** Every file asked for, in order, by its path in the site. */
  readonly requests: string[];
  /** What is being served. Set it to redeploy. */
  folder: string;
  /** Answers 503 for matching files, until the returned function is called. */
  fail(files: RegExp): () => void;
  /** Keeps matching files waiting, until the returned function is called. */
  delay(files: RegExp): () => void;
  /** Drops the connection halfway through matching files, until the returned function is called. */
  cut(files: RegExp): () => void;
  /** Sent with every answer. */
  readonly headers: Record<string, string>;
  close(): Promise<void>;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.png': 'image/png',
};

export async function serve(folder: string, subPath: string = '/games/demo/'): Promise<Server> {
  const failing = new Set<RegExp>();
  const cuts = new Set<RegExp>();
  const delays = new Map<RegExp, Promise<void>>();

  async function answer(pathname: string): Promise<{ status: number; type?: string; body?: Buffer }> {
    if (!pathname.startsWith(subPath)) return { status: 404 };
    const file = decodeURIComponent(pathname.slice(subPath.length)).replace(/(^|\/)$/, '$1index.html');
    server.requests.push(file);
    await Promise.all([...delays].filter(([files]) => files.test(file)).map(([, released]) => released));
    if ([...failing].some((files) => files.test(file))) return { status: 503 };
    const body = await readFile(path.join(server.folder, path.normalize(`/${file}`))).catch(() => undefined);
    return body ? { status: 200, type: TYPES[path.extname(file)], body } : { status: 404 };
  }

  const http = createServer(async (request, response) => {
    const { status, type, body } = await answer(new URL(request.url!, server.url).pathname);
    response.writeHead(status, { 'content-type': type ?? 'application/octet-stream', ...server.headers });
    if (body && [...cuts].some((files) => files.test(request.url!)))
      response.write(body.subarray(0, body.length / 2), () => response.socket!.end());
    else response.end(body);
  });
  await once(http.listen(0, '127.0.0.1'), 'listening');

  const server: Server = {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}${subPath}`,
    requests: [],
    folder,
    fail(files) {
      failing.add(files);
      return () => void failing.delete(files);
    },
    headers: {},
    cut(files) {
      cuts.add(files);
      return () => void cuts.delete(files);
    },
    delay(files) {
      let release: () => void;
      delays.set(files, new Promise((resolve) => (release = resolve)));
      return () => release();
    },
    async close() {
      if (!http.listening) return;
      http.close().closeAllConnections();
      await once(http, 'close');
    },
  };
  return server;
}
