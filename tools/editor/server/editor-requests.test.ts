import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { tempProject } from '../../../tests/temp-project.ts';
import { serveProject } from '../../../tests/serve-project.ts';
import { EDITOR_ADDRESS } from '../shared/protocol.ts';

async function serve() {
  const { root } = tempProject({ 'stages/a/one.json': '1', 'notes/secret.json': '2' });
  symlinkSync(path.join(root, 'notes'), path.join(root, 'stages/linked'), 'junction');
  const server = await serveProject(root);
  onTestFinished(() => server.close());
  const url = new URL(server.resolvedUrls!.local[0]);
  const post = (name: string, body: object, headers: object = { origin: url.origin }) =>
    new Promise<string>((resolve) => {
      request(
        `${url}${EDITOR_ADDRESS}${name}`,
        { method: 'POST', headers: { ...headers } },
        async (response) =>
          resolve(response.statusCode === 200 ? await text(response) : String(response.statusCode)),
      ).end(JSON.stringify(body));
    });
  return { root, url, post };
}

test('the server writes only stage files and game.ts, and only for its own page', async () => {
  const { root, url, post } = await serve();
  const write = (file: string, before: string | null = null) => ({
    changes: [{ file, before, after: 'new' }],
  });
  const strangers = [
    {},
    { origin: 'null' },
    { origin: 'http://other.test' },
    { origin: `http://${url.hostname}:1` },
    { origin: 'http://other.test', host: 'other.test' },
  ];
  for (const headers of strangers)
    expect(await post('write', write('stages/a/one.json', '1'), headers)).toBe('403');

  const outside = [
    'package.json',
    'screens/a.ts',
    'stages/a/b.ts',
    'stages/../b.json',
    'stages/a/..\\..\\b.json',
    '/stages/b.json',
    'stages/.git/b.json',
    'stages/linked/secret.json',
    'stages/linked/b.json',
  ];
  for (const file of outside) {
    expect(await post('write', write(file))).toContain('the editor changes only game.ts and the stage files');
    expect(await post('read', { file })).toContain('refusal');
  }
  expect(existsSync(path.join(root, 'notes/b.json'))).toBe(false);

  const both = {
    changes: [...write('stages/a/two.json').changes, ...write('stages/a/one.json', 'stale').changes],
  };
  expect(await post('write', both)).toBe('{"stale":["stages/a/one.json"]}');
  expect(existsSync(path.join(root, 'stages/a/two.json'))).toBe(false);
  expect(await post('write', write('stages/a/one.json', '1'))).toBe('{"stale":[]}');
  expect(readFileSync(path.join(root, 'stages/a/one.json'), 'utf8')).toBe('new');
});
