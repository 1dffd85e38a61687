import { EDITOR_ADDRESS, type Requests } from '../shared/protocol.ts';

/** Where the dev server serves the project from, ending in a slash. */
const BASE = (import.meta as ImportMeta & { env: { BASE_URL: string } }).env.BASE_URL;

/** The address of one of the project's files, such as a picture. */
export function urlOf(file: string): string {
  return BASE + file.split('/').map(encodeURIComponent).join('/');
}

/** Asks the dev server. Rejects with its reason if it refuses. */
export async function ask<Name extends keyof Requests>(
  name: Name,
  asked: Parameters<Requests[Name]>[0],
): Promise<ReturnType<Requests[Name]>> {
  const response = await fetch(BASE + EDITOR_ADDRESS + name, { method: 'POST', body: JSON.stringify(asked) });
  const answer = await response.json();
  if ('refusal' in answer) throw new Error(answer.refusal);
  return answer;
}

export type Ask = typeof ask;
