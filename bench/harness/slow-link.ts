// Times first visits over a slow phone's link.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { timeToFirstDraw, watchedPage } from './first-draw.ts';
import { serveFolder, type Sites } from './sites.ts';

const LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const ROUNDS = 7;

async function visit(browser: Browser, url: string): Promise<number> {
  const page = await watchedPage(browser);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Security.setIgnoreCertificateErrors', { ignore: true });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINK);
  const time = await timeToFirstDraw(page, url);
  await page.close();
  return time;
}

/** Hosts of games speak HTTP/2, which a browser takes only over TLS. */
function newCertificate(folder: string): { key: Buffer; cert: Buffer } {
  const [key, cert] = ['key.pem', 'cert.pem'].map((file) => path.join(folder, file));
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=localhost'];
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

/** For each page, its milliseconds in each round. They take turns, after one round that is not counted. */
export async function timeFirstVisits(
  browser: Browser,
  sites: Sites,
  sources: string[],
): Promise<number[][]> {
  const times = sources.map((): number[] => []);
  const server = await serveFolder(sites.folder, newCertificate(sites.folder));
  try {
    for (let round = -1; round < ROUNDS; round++) {
      for (const [at, source] of sources.entries()) {
        const { pathname } = new URL(await sites.urlOf(source));
        const time = await visit(browser, new URL(pathname, server.resolvedUrls!.local[0]).href);
        if (round >= 0) times[at].push(time);
      }
    }
  } finally {
    await server.close();
  }
  return times;
}
