// Answers the editor's page.

import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ViteDevServer } from 'vite';
import { findRoot, type LoadedProject } from '../../project/load-project.ts';
import { EDITOR_ADDRESS, type Requests } from '../shared/protocol.ts';
import { describeFile, outlineOf } from './descriptions.ts';
import { readText, writeChanges } from './stage-files.ts';

type Answers = {
  [Name in keyof Requests]: (...asked: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>;
};

function isFromOwnPage({ method, headers }: IncomingMessage): boolean {
  return method === 'POST' && URL.canParse(headers.origin!) && new URL(headers.origin!).host === headers.host;
}

export function serveEditor(server: ViteDevServer, current: () => Promise<LoadedProject>): void {
  const root = findRoot(server.config.root);
  const answers: Answers = {
    outline: async () => outlineOf(await current()),
    read: async ({ file }) => ({ text: readText(root, file) }),
    describe: async ({ file }) => describeFile(await current(), file),
    write: async ({ changes }) => (writeChanges(root, changes), {}),
  };
  server.middlewares.use(server.config.base + EDITOR_ADDRESS, (request, response): void => {
    const name = request.url!.slice(1) as keyof Requests;
    if (!isFromOwnPage(request) || !Object.hasOwn(answers, name)) return void response.writeHead(403).end();
    void json(request)
      .then((asked): unknown => answers[name](asked as never))
      .catch((error: Error) => ({ refusal: error.message }))
      .then((answer) => response.end(JSON.stringify(answer)));
  });
}
