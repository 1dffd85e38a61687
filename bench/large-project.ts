// How the tools, the download and a save grow from 200 stages to 2,000.

import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../tests/browser/harness/launch.ts';
import { serve } from '../tests/browser/harness/serve.ts';
import { faultyEdits, writeLargeProject, writeLargeSokoban } from '../tests/large-project.ts';
import { serveProject } from '../tests/serve-project.ts';
import { type Checked, CHECKED } from '../tools/dev/messages.ts';
import { median, type Result, rounded } from './harness/results.ts';

const [FEW, MANY] = [200, 2000];
const EDIT_ROUNDS = 3;
/** An author's pause between two edits. */
const PAUSE_MS = 700;
const COMMAND = path.join(import.meta.dirname, '../bin/gameflag.js');

function figure(name: string, value: number, unit: string): Result {
  return { case: `large-${name}`, subject: 'gameflag', value: rounded(value), unit };
}

/** Runs the command as an author does, from `lib/`, and gives the seconds that it took. */
function gameflag(root: string, ...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, [COMMAND, ...args], { cwd: root, stdio: 'pipe', maxBuffer: Infinity });
  return (performance.now() - start) / 1000;
}

function gzippedKb(file: string): number {
  return gzipSync(readFileSync(file)).length / 1000;
}

function measureProject(root: string): Record<string, [value: number, unit: string]> {
  const [check, build] = ['check', 'build'].map((command) => gameflag(root, command));
  gameflag(root, 'run', '--screen', 'field', '--stage', 'field-1', '--frames', '1', '--save', 'new.json');
  const site = path.join(root, 'dist');
  const scripts = readFileSync(`${site}/index.html`, 'utf8').match(/(?<=(?:src|href)=")[^"]+\.js(?=")/g)!;
  const names = readdirSync(`${site}/stages`).find((file) => file.startsWith('names-'))!;
  return {
    check: [check, 's'],
    build: [build, 's'],
    'entry-script': [scripts.reduce((sum, file) => sum + gzippedKb(path.join(site, file)), 0), 'kB'],
    'names-file': [gzippedKb(path.join(site, 'stages', names)), 'kB'],
    'new-save': [readFileSync(path.join(root, 'new.json')).length / 1000, 'kB'],
  };
}

/** From the write of a file to the dev server's message that has its fault. */
async function measureEdits(root: string): Promise<Result[]> {
  for (const made of ['dist', '.vscode']) rmSync(path.join(root, made), { recursive: true });
  const server = await serveProject(root);
  const { hot } = server.environments.client;
  let onChecked: ((checked: Checked) => void) | undefined;
  hot.send = (event: unknown, data?: unknown) => void (event === CHECKED && onChecked?.(data as Checked));
  async function save(file: string, text: string, isFaulty: boolean): Promise<number> {
    await sleep(PAUSE_MS);
    const start = performance.now();
    writeFileSync(file, text);
    await new Promise<void>((resolve) => {
      onChecked = ({ faults }): void => {
        if (faults.some(({ message }) => message.includes('nowhere')) === isFaulty) resolve();
      };
    });
    return (performance.now() - start) / 1000;
  }
  try {
    // The last thing that the first check does is write VS Code's files.
    await new Promise<void>((resolve) =>
      server.watcher.on('add', (file) => file.endsWith('settings.json') && resolve()),
    );
    const figures: Result[] = [];
    for (const [kind, { file, from, to }] of Object.entries(faultyEdits(MANY / 2))) {
      const full = path.join(root, file);
      const text = readFileSync(full, 'utf8');
      const times: number[] = [];
      for (let round = 0; round < EDIT_ROUNDS; round++) {
        times.push(await save(full, text.replace(from, to), true));
        await save(full, text, false);
      }
      figures.push(figure(`edit-${kind}`, median(times), 's'));
    }
    return figures;
  } finally {
    await server.close();
  }
}

async function measureLevelSelect(root: string): Promise<Result> {
  writeLargeSokoban(root, FEW);
  gameflag(root, 'build');
  const [server, browser] = await Promise.all([
    serve(path.join(root, 'dist')),
    launchChromium({ webgl2: false }),
  ]);
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.goto(server.url);
    await page.waitForSelector('.gameflag[data-state=playing]');
    return figure(
      'level-select',
      server.requests.filter((file) => file.startsWith('stages/puzzle')).length,
      'requests',
    );
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

export async function measureLargeProject(): Promise<Result[]> {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'gameflag-bench-')));
  const [small, large, sokoban] = ['small', 'large', 'sokoban'].map((name) => path.join(folder, name));
  try {
    for (const root of [small, large, sokoban]) mkdirSync(root);
    await writeLargeProject(small, FEW);
    await writeLargeProject(large, MANY);
    const [few, many] = [small, large].map(measureProject);
    return [
      ...Object.entries(many).flatMap(([name, [value, unit]]) => [
        figure(name, value, unit),
        figure(`${name}-growth`, value / few[name][0], 'times'),
      ]),
      ...(await measureEdits(large)),
      await measureLevelSelect(sokoban),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
