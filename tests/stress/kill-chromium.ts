// Kills Chromium in a stream of saves, again and again, and checks each time that nothing acknowledged is
// lost or torn. Usage: npx tsx tests/stress/kill-chromium.ts [--rounds 100]

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { gameflag } from '../../tools/vite/index.ts';
import { findChromium } from '../browser/harness/find-chromium.ts';
import type { Report } from './stream-saves.ts';

const LONGEST_STREAM_MS = 400;
const ROUND_LIMIT_MS = 90_000;
const FLAGS = [
  '--headless',
  '--no-sandbox',
  '--no-first-run',
  '--no-proxy-server',
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--disable-extensions',
  '--disable-breakpad',
  '--disable-sync',
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--password-store=basic',
  '--use-mock-keychain',
];

const rounds = Number(parseArgs({ options: { rounds: { type: 'string', default: '100' } } }).values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a whole number above 0');

const executable = findChromium();
const folder = mkdtempSync(path.join(tmpdir(), 'gameflag-kill-'));
const site = path.join(folder, 'site');
let chromium: ChildProcess | undefined;
let hear: ((query: string, report: Report) => void) | undefined;
let acknowledged = -1;

const server = createServer(async (request, response): Promise<void> => {
  const { pathname, search } = new URL(request.url!, 'http://127.0.0.1');
  try {
    if (request.method === 'POST') hear?.(search, JSON.parse(await text(request)));
    const body = request.method === 'POST' ? '' : await readFile(path.join(site, pathname));
    response.setHeader('content-type', pathname.endsWith('.js') ? 'text/javascript' : 'text/html').end(body);
  } catch {
    // No such file, or a report that the kill cut off.
    response.writeHead(404).end();
  }
});

/** The browser leads a process group of its own, so this reaches all of it and nothing else. */
function kill(): void {
  if (!chromium?.pid || chromium.exitCode !== null || chromium.signalCode !== null) return;
  if (process.platform === 'win32') spawnSync('taskkill', ['/F', '/T', '/PID', String(chromium.pid)]);
  else process.kill(-chromium.pid, 'SIGKILL');
}

/** Starts the browser, checks what the last kill left, and kills it at a random moment of the next stream. */
async function playRound(round: number): Promise<void> {
  const query = `?round=${round}`;
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html${query}`;
  chromium = spawn(executable, [...FLAGS, `--user-data-dir=${path.join(folder, 'profile')}`, url], {
    detached: true,
    stdio: 'ignore',
    // A killed browser leaves its temporary files behind.
    env: { ...process.env, TMPDIR: folder },
  });
  const exited = once(chromium, 'exit');
  const limit = setTimeout(kill, ROUND_LIMIT_MS);
  let isStreaming = false;
  let fault: string | undefined;
  hear = (from, report): void => {
    if (from !== query) return;
    if ('fault' in report) fault ??= report.fault;
    if ('found' in report && report.found < acknowledged)
      fault ??= `save ${acknowledged} was acknowledged, but the newest one left is ${report.found}`;
    if (fault) return kill();
    if (!('saved' in report)) return;
    acknowledged = Math.max(acknowledged, report.saved);
    if (!isStreaming) setTimeout(kill, Math.random() * LONGEST_STREAM_MS);
    isStreaming = true;
  };
  await exited;
  clearTimeout(limit);
  if (!isStreaming) fault ??= 'the browser ended, or ran out of time, before it saved anything';
  if (fault) throw new Error(`After ${round} kills: ${fault}`);
}

process.on('exit', (): void => {
  kill();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

try {
  await build({
    root: path.join(import.meta.dirname, 'game'),
    configFile: false,
    logLevel: 'error',
    plugins: [gameflag()],
    build: { outDir: site },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  for (let round = 0; round < rounds; round++) {
    await playRound(round);
    if (round % 10 === 9) console.error(`${round + 1} kills so far`);
  }
  const saves = acknowledged + 1;
  // Only the next start can check a kill.
  await playRound(rounds);
  console.log(`${rounds} kills during ${saves} saves: none lost, none torn.`);
  process.exit(0);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
