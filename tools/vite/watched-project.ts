// The dev server's copy of the project. After each edit it tells the page at once, and checks afterwards.

import path from 'node:path';
import type { ViteDevServer } from 'vite';
import { type Fault, faultsOf, formatFault } from '../../runtime/faults/fault.ts';
import { checkProject } from '../check/check-project.ts';
import { type Checked, CHECKED, type Edited, EDITED, HELLO } from '../dev/messages.ts';
import { findRoot, type LoadedProject, readProject } from '../project/load-project.ts';
import { openModules } from '../project/modules.ts';
import { writeVsCodeFiles } from '../vscode/vscode-files.ts';

/** How long to wait for more changes: a text editor's save is often several events, and a rename is two. */
const SETTLE_MS = 15;
/** The check waits this long after an edit, so that it does not delay the page's fetch of what changed. */
const CHECK_DELAY_MS = 400;
const FIRST_CHECK_DELAY_MS = 2000;

export interface WatchedProject {
  /** The project as it was last read without an error. Rejects if it has never been read. */
  current(): Promise<LoadedProject>;
  edited(file: string): void;
  close(): Promise<void>;
}

export async function watchProject(server: ViteDevServer): Promise<WatchedProject> {
  const root = findRoot(server.config.root);
  const modules = await openModules(root);
  const { logger } = server.config;
  const { hot } = server.environments.client;
  const changed = new Set<string>();
  let loaded: LoadedProject | undefined;
  let loadFaults: Fault[] = [];
  let isUnreadable = false;
  let faults: Fault[] = [];

  async function read(): Promise<void> {
    try {
      loaded = await readProject(root, modules);
      loadFaults = [...loaded.faults, ...loaded.screens.flatMap((screen) => screen.fault ?? [])];
      isUnreadable = false;
    } catch (error) {
      loadFaults = faultsOf(error, (message) => ({ file: 'game.ts', line: 1, column: 1, message }));
      isUnreadable = true;
    }
  }

  async function check(): Promise<void> {
    const before = faults.map(formatFault).join('\n');
    faults = isUnreadable ? loadFaults : await checkProject(loaded!);
    const report = faults.map(formatFault).join('\n');
    if (report !== before) logger[report ? 'warn' : 'info'](report || 'No faults.');
    hot.send(CHECKED, { faults } satisfies Checked);
    if (loaded) await writeVsCodeFiles(loaded);
  }

  async function sendEdit(): Promise<void> {
    const files = [...changed];
    const hasRun = loaded !== undefined;
    changed.clear();
    if (files.some((file) => !/^(stages|translations)\//.test(file)))
      modules.reset(files.map((file) => path.join(root, file)));
    await read();
    const timestamp = Date.now();
    if (hasRun) hot.send(EDITED, { timestamp, files, faults: loadFaults } satisfies Edited);
    else hot.send({ type: 'full-reload' });
    checks.soon(CHECK_DELAY_MS);
  }

  /** Runs a task once things have been quiet for a while, and never twice at once. */
  function debounced(
    task: () => Promise<void>,
    after: Promise<void>,
  ): { soon(delay: number): void; stop(): Promise<void> } {
    let queue = after;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isStopped = false;
    const run = (): unknown => (queue = queue.then(task).catch((error) => logger.error(String(error))));
    return {
      soon(delay): void {
        clearTimeout(timer);
        if (!isStopped) timer = setTimeout(run, delay);
      },
      stop(): Promise<void> {
        isStopped = true;
        clearTimeout(timer);
        return queue;
      },
    };
  }

  // Two queues, so that an edit never waits for the previous edit's check.
  const firstRead = read();
  const edits = debounced(sendEdit, firstRead);
  const checks = debounced(check, firstRead);
  checks.soon(FIRST_CHECK_DELAY_MS);
  hot.on(HELLO, (_, client) => client.send(CHECKED, { faults } satisfies Checked));

  return {
    async current(): Promise<LoadedProject> {
      await firstRead;
      if (!loaded) throw new Error(loadFaults.map(formatFault).join('\n'));
      return loaded;
    },
    edited(file): void {
      changed.add(file);
      edits.soon(SETTLE_MS);
    },
    async close(): Promise<void> {
      await Promise.all([edits.stop(), checks.stop()]);
      await modules.close();
    },
  };
}
