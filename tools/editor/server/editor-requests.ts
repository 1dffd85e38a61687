// Answers the editor's page.

import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ViteDevServer } from 'vite';
import { findRoot, type LoadedProject } from '../../project/load-project.ts';
import { USUAL_LIMITS } from '../../solve/graph/budget.ts';
import { solveProject } from '../../solve/solve-project.ts';
import { type Asked, type Change, EDITOR_ADDRESS, type Plan, type Requests } from '../shared/protocol.ts';
import { describeFile, outlineOf } from './descriptions.ts';
import { Draft } from './draft.ts';
import { addEvent, removeEvent } from './event-plans.ts';
import { deleteFile, duplicateFile, makeScript, makeStage, makeTable } from './file-plans.ts';
import { editMap } from './map-edits.ts';
import { renameFile, renameKey } from './rename-plans.ts';
import { search } from './search.ts';
import { readText, writeChanges } from './stage-files.ts';

const MAX_REQUEST_MB = 200;
/** The dev server answers nothing else while it solves. */
const SOLVER_LIMITS = { ...USUAL_LIMITS, seconds: 30 };

type Answers = { [Name in keyof Requests]: (asked: Asked<Name>) => Promise<ReturnType<Requests[Name]>> };

export interface ServedProject {
  current(): Promise<LoadedProject>;
  onWritten(change: Change): void;
}

export function createAnswers(root: string, { current, onWritten }: ServedProject): Answers {
  const plan =
    <Given>(make: (draft: Draft, asked: Given) => unknown) =>
    async (asked: Given): Promise<Plan> => {
      const draft = new Draft(await current());
      await make(draft, asked);
      return draft.plan();
    };
  return {
    outline: async () => outlineOf(await current()),
    read: async ({ file }) => ({ text: readText(root, file) }),
    describe: async ({ file }) => describeFile(await current(), file),
    search: async ({ text }) => ({ matches: search(await current(), text) }),
    solve: async () => solveProject(await current(), SOLVER_LIMITS),
    async write({ changes }): Promise<{ stale: string[] }> {
      const stale = writeChanges(root, changes);
      if (stale.length === 0) changes.forEach(onWritten);
      return { stale };
    },
    makeStage: plan(makeStage),
    makeTable: plan(makeTable),
    makeScript: plan(makeScript),
    duplicateFile: plan(duplicateFile),
    renameFile: plan(renameFile),
    deleteFile: plan(deleteFile),
    renameKey: plan(renameKey),
    editMap: plan(editMap),
    addEvent: plan(addEvent),
    removeEvent: plan(removeEvent),
  };
}

/** A browser names the page that a POST comes from. Vite has already refused a host that is not its own. */
function isFromOwnPage({
  method,
  headers: { origin = '', host, ':authority': authority },
}: IncomingMessage): boolean {
  return method === 'POST' && URL.canParse(origin) && new URL(origin).host === (host ?? authority);
}

export function serveEditor(server: ViteDevServer, project: ServedProject): void {
  const answers = createAnswers(findRoot(server.config.root), project);
  async function answer(name: keyof Requests, request: IncomingMessage): Promise<object> {
    if (!(Number(request.headers['content-length']) <= MAX_REQUEST_MB * 2 ** 20))
      throw new Error(`this change is larger than the limit of ${MAX_REQUEST_MB} MB`);
    return answers[name]((await json(request)) as never);
  }
  server.middlewares.use(server.config.base + EDITOR_ADDRESS, (request, response): void => {
    const name = request.url!.slice(1) as keyof Requests;
    if (!isFromOwnPage(request) || !Object.hasOwn(answers, name)) return void response.writeHead(403).end();
    void answer(name, request)
      .catch((error: Error) => ({ refusal: error.message }))
      .then((body) => response.setHeader('Content-Type', 'application/json').end(JSON.stringify(body)));
  });
}
