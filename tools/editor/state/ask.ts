import { type Ask, EDITOR_ADDRESS } from '../shared/protocol.ts';

/** Where the dev server serves the project from, ending in a slash. */
const BASE = (import.meta as ImportMeta & { env: { BASE_URL: string } }).env.BASE_URL;

/** The address of one of the project's files, such as a picture. */
export function urlOf(file: string): string {
  return BASE + encodeURI(file).replaceAll(/[#?]/g, encodeURIComponent);
}

export const ask: Ask = async (name, asked) => {
  const response = await fetch(BASE + EDITOR_ADDRESS + name, {
    method: 'POST',
    body: JSON.stringify(asked),
  }).catch(() => {
    throw new Error('the dev server does not answer; start "gameflag edit" again');
  });
  const answer = await response.json();
  if ('refusal' in answer) throw new Error(answer.refusal);
  return answer;
};
