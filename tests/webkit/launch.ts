// WebKitGTK, driven over plain WebDriver. Playwright needs its own patched build, and Puppeteer needs BiDi.

import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect } from 'vitest';
import { temporaryFolder } from '../browser/harness/index.ts';
import { findMiniBrowser, runOnDisplay } from './processes.ts';

export const PATIENCE = { timeout: 90_000 };
/** WebDriver's codes for keys that type nothing. */
export const KEYS = { Escape: '\uE00C' };

export interface WebKitPage {
  evaluate<Result, Argument>(
    script: (argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  /** Waits for an element, and returns its text. */
  textOf(selector: string): Promise<string>;
  click(selector: string): Promise<void>;
  press(key: string): Promise<void>;
  reload(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function post(url: string, body: object): Promise<any> {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

/** The browser closes with the test, and keeps no storage. */
export async function openInWebKit(url: string): Promise<WebKitPage> {
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  await runOnDisplay('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], temporaryFolder());
  await expect.poll(async () => (await fetch(`${driver}/status`)).ok, PATIENCE).toBe(true);
  const alwaysMatch = {
    timeouts: { script: 240_000, implicit: PATIENCE.timeout },
    'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
  };
  const { sessionId } = await post(`${driver}/session`, { capabilities: { alwaysMatch } });
  const send = (command: string, body: object = {}) =>
    post(`${driver}/session/${sessionId}/${command}`, body);
  const find = (selector: string) => send('element', { using: 'css selector', value: selector });
  const evaluate: WebKitPage['evaluate'] = (script, argument) =>
    send('execute/sync', { script: `return (${script})(arguments[0])`, args: [argument ?? null] });

  await send('url', { url });
  return {
    evaluate,
    textOf: async (selector) => evaluate((element: HTMLElement) => element.innerText, await find(selector)),
    click: async (selector) => send(`element/${Object.values(await find(selector))[0]}/click`),
    press(value) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    reload: () => send('refresh'),
  };
}
