// `npm run bench`: Gameflag beside its peers, in Chromium. docs/performance.md has the method.

import { writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { launchChromium } from '../tests/browser/harness/launch.ts';
import { CASES } from './cases.ts';
import { chartOf } from './harness/chart.ts';
import type { Result } from './harness/results.ts';
import { installPeers, openSites } from './harness/sites.ts';

const { values: options } = parseArgs({
  options: {
    json: { type: 'string' },
    chart: { type: 'string' },
    only: { type: 'string', multiple: true },
    against: { type: 'string', multiple: true },
    profile: { type: 'boolean', default: false },
  },
});

const prefixes = options.only ?? [''];
const unknown = prefixes.find((prefix) => !Object.keys(CASES).some((name) => name.startsWith(prefix)));
if (unknown) {
  console.error(`No case starts with "${unknown}". The cases are ${Object.keys(CASES).join(', ')}.`);
  process.exit(1);
}

function write(file: string, text: string): void {
  // npm runs a script in the package's root, wherever it was called from.
  writeFileSync(path.resolve(process.env.INIT_CWD ?? '', file), text);
}

function print({ case: name, subject, value, unit, spread, way }: Result): void {
  const notes = [spread && `(${spread.join(' to ')})`, way].filter(Boolean).join(' ');
  console.log(`${name.padEnd(28)}${subject.padEnd(10)}${String(value).padStart(8)} ${unit} ${notes}`);
}

const versions = Object.entries(installPeers()).map((peer) => peer.join(' '));
const browser = await launchChromium();
// A profile needs the functions' names.
const sites = await openSites(!options.profile);
const results: Result[] = [];
console.log(`Chromium ${browser.version()}, ${versions.join(', ')}`);
console.log(`${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}\n`);
try {
  for (const [name, measure] of Object.entries(CASES)) {
    if (!prefixes.some((prefix) => name.startsWith(prefix))) continue;
    const measured = await measure(
      { browser, sites, isProfiling: options.profile, against: options.against },
      name,
    );
    for (const context of browser.contexts()) await context.close();
    measured.forEach(print);
    results.push(...measured);
  }
} finally {
  await browser.close();
  await sites.close();
}

if (options.json) write(options.json, `${JSON.stringify(results, undefined, 2)}\n`);
if (options.chart) write(options.chart, chartOf(results));
