// A person, a chest or a door is three things: an object on a map, an event in a stage, and a node of its Yarn.

import { eventsIn } from '../../project/names-today.ts';
import { parse } from '../../yarn/syntax/parse.ts';
import { type Asked, freeName, nameOfFile } from '../shared/protocol.ts';
import { keepingBom, lineEndingOf, spliced, startOfLine } from '../shared/text.ts';
import type { Draft } from './draft.ts';
import { nodeText, titleFor } from './file-plans.ts';
import { linkScript } from './linked-files.ts';
import { editMap } from './map-edits.ts';

function scriptsIn({ loaded }: Draft, stageFile: string): string[] {
  return loaded.yarn.stages.get(stageFile)?.paths ?? [];
}

export async function addEvent(
  draft: Draft,
  { stageFile, name, event, script, map }: Asked<'addEvent'>,
): Promise<void> {
  const scripts = scriptsIn(draft, stageFile);
  const titles = scripts.flatMap((file) =>
    parse(file, draft.text(file)).nodes.map(({ title }) => title.name),
  );
  const events = Object.keys(eventsIn(draft.value(stageFile)));
  if ([...events, ...titles].includes(name)) throw new Error(`this stage has a "${name}" already`);
  const title = freeName(titleFor(name), [...events, ...titles], '');
  const file =
    scripts.find((each) => nameOfFile(each) === nameOfFile(stageFile)) ??
    scripts[0] ??
    stageFile.replace(/json$/, 'yarn');
  const before = draft.has(file) ? draft.text(file) : '';
  const gap = before.trim() === '' ? '' : /[\r\n]$/.test(before) ? '\n' : '\n\n';
  draft.set(file, before + (gap + nodeText(title, script)).replaceAll('\n', lineEndingOf(before)));
  linkScript(draft, stageFile, file);
  draft.edit(stageFile, [{ set: ['events', name], to: { ...event, do: title } }]);
  if (map) await editMap(draft, { file: map.file, edit: { add: name, at: map.at } });
}

function withoutNode(file: string, text: string, title: string): string {
  const nodes = parse(file, text).nodes.filter((node) => node.title.name === title);
  return spliced(
    text,
    nodes.map(({ headers }) => {
      const start = startOfLine(text, headers[0].start);
      const [node] = /^[^]*?^[ \t]*===[ \t]*(\r\n?|\n|$)/m.exec(text.slice(start)) ?? [''];
      const blank = /(?<=[\r\n])(\r\n|(?<!\r)\n)$/.exec(text.slice(0, start))?.[0] ?? '';
      return { from: start - blank.length, to: start + node.length, insert: '' };
    }),
  );
}

export async function removeEvent(
  draft: Draft,
  { stageFile, name, map }: Asked<'removeEvent'>,
): Promise<void> {
  const title = eventsIn(draft.value(stageFile))[name]?.do;
  draft.edit(stageFile, [{ remove: ['events', name] }]);
  await editMap(draft, { file: map.file, edit: { remove: map.id } });
  if (typeof title !== 'string') return;
  const scripts = scriptsIn(draft, stageFile);
  const sharers = [...draft.loaded.yarn.stages].filter(([, { paths }]) =>
    paths.some((each) => scripts.includes(each)),
  );
  const without = scripts.map((file) =>
    keepingBom(draft.text(file), (text) => withoutNode(file, text, title)),
  );
  const rest = [...without, ...sharers.map(([stage]) => draft.text(stage))];
  // Any mention of its title may be a jump to it.
  if (rest.some((text) => text.split(/[^\p{L}\p{M}\p{N}_]+/u).includes(title)))
    draft.notes.push(`The node ${title} stays, since it is named elsewhere.`);
  else scripts.forEach((file, i) => draft.set(file, without[i]));
}
