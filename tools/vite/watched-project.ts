// The dev server's copy of the project. After each edit it tells the page at once, and checks afterwards.

import { createHash } from 'node:crypto';
import path from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { ViteDevServer } from 'vite';
import { type Fault, faultsOf, formatFault } from '../../runtime/faults/fault.ts';
import { Rechecker } from '../check/recheck.ts';
import { sourceOf } from '../convert/project-files.ts';
import { type Checked, CHECKED, type Edited, EDITED, HELLO } from '../dev/messages.ts';
import { isCode } from '../project/files.ts';
import { findRoot, type LoadedProject, readProject } from '../project/load-project.ts';
import { openModules } from '../project/modules.ts';
import { writeVsCodeFiles } from '../vscode/vscode-files.ts';
import { manifestSource } from './manifest.ts';

/** How long to wait for more changes: a text editor's save is often several events, and a rename is two. */
const SETTLE_MS = 15;
/** The check waits this long after an edit, so that it does not delay the page's fetch of what changed. */
const CHECK_DELAY_MS = 100;
const FIRST_CHECK_DELAY_MS = 2000;
/** Some checks across files cannot be interrupted, so they wait for a pause in the editing. */
const PAUSE_MS = 1200;

/** Only a screen reads these, so the project is the same after an edit to one. */
const ASSET = /\.(tmx|tmj|png|webp|jpe?g|wav|ogg|mp3)$/i;

export interface WatchedProject {
  /** The project with every edit so far, or as it last was without an error. Rejects if it has never been read. */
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
  const rechecker = new Rechecker();
  let loaded: LoadedProject | undefined;
  let loadFaults: Fault[] = [];
  let isUnreadable = false;
  let faults: Fault[] = [];
  let printed = '';
  let codeEdits = 0;
  let settling: ReturnType<typeof setTimeout> | undefined;
  let stopChecking = new AbortController();
  let isClosed = false;
  // Two queues, so that an edit never waits for the previous edit's check.
  let edits = read();
  let checks = Promise.resolve();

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

  function report(found: Fault[]): void {
    faults = found;
    hot.send(CHECKED, { faults } satisfies Checked);
  }

  async function follow(steps: AsyncGenerator<Fault[] | undefined>, signal: AbortSignal): Promise<void> {
    for await (const found of steps) {
      // Lets the server answer its page, and hear of the next edit.
      await setImmediate(undefined, { signal });
      if (found) report(found);
    }
  }

  async function check(delay: number, signal: AbortSignal): Promise<void> {
    await edits;
    await sleep(delay, undefined, { signal });
    if (isUnreadable) report(loadFaults);
    else {
      await follow(rechecker.checkStages(loaded!), signal);
      await sleep(PAUSE_MS, undefined, { signal });
      await follow(rechecker.checkAcrossFiles(loaded!), signal);
    }
    const text = faults.map(formatFault).join('\n');
    if (text !== printed) logger[text ? 'warn' : 'info'](text || 'No faults.');
    printed = text;
    if (loaded) await writeVsCodeFiles(loaded);
  }

  function checkSoon(delay: number): void {
    if (isClosed) return;
    stopChecking.abort();
    const { signal } = (stopChecking = new AbortController());
    checks = checks
      .then(() => check(delay, signal))
      .catch((error) => void (signal.aborted || logger.error(String(error))));
  }

  async function sendEdit(): Promise<void> {
    const files = [...changed];
    const sources = files.filter((file) => sourceOf(file) === undefined);
    if (files.length === 0) return;
    const hasRun = loaded !== undefined;
    changed.clear();
    const isCodeEdited = sources.some((file) => isCode(file) || !/^(stages|translations)\//.test(file));
    if (isCodeEdited) {
      modules.reset(sources.map((file) => path.join(root, file)));
      codeEdits++;
    }
    if (isCodeEdited || !sources.every((file) => ASSET.test(file))) await read();
    rechecker.noteChanged(sources);
    const version = createHash('sha256')
      .update(`${codeEdits} ${loaded && manifestSource(loaded)}`)
      .digest('hex');
    if (hasRun)
      hot.send(EDITED, { timestamp: Date.now(), version, files, faults: loadFaults } satisfies Edited);
    else hot.send({ type: 'full-reload' });
    checkSoon(CHECK_DELAY_MS);
  }

  function sendEdits(): Promise<void> {
    clearTimeout(settling);
    return (edits = edits.then(sendEdit).catch((error) => logger.error(String(error))));
  }

  checkSoon(FIRST_CHECK_DELAY_MS);
  hot.on(HELLO, (_, client) => client.send(CHECKED, { faults } satisfies Checked));

  return {
    async current(): Promise<LoadedProject> {
      await sendEdits();
      if (!loaded) throw new Error(loadFaults.map(formatFault).join('\n'));
      return loaded;
    },
    edited(file): void {
      if (isClosed) return;
      changed.add(file);
      stopChecking.abort();
      clearTimeout(settling);
      settling = setTimeout(sendEdits, SETTLE_MS);
    },
    async close(): Promise<void> {
      isClosed = true;
      clearTimeout(settling);
      stopChecking.abort();
      await Promise.all([edits, checks]);
      await modules.close();
    },
  };
}
