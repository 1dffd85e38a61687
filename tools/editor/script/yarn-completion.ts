// What may be typed next in a line of Yarn: a speaker, a command, one of its words, a variable or a node.

import { keyOfReference } from '../../../runtime/stages/reference-target.ts';
import type { Description } from '../shared/protocol.ts';
import { branchesOf, childSchema, type Schema } from '../shared/schema.ts';
import { KEYWORDS } from './yarn-language.ts';

export interface Suggestions {
  /** How much of the end of the line they replace. */
  typed: string;
  options: { label: string; apply?: string; detail?: string; info?: string; type?: string }[];
}

function namesFor(root: Schema, field: Schema, { names }: Description): string[] {
  return branchesOf(root, field).flatMap(({ ref, enum: listed }) =>
    ref ? (names[keyOfReference(ref)] ?? []) : (listed?.map(String) ?? []),
  );
}

/** The fields that a command's words fill, in order. One that can only be `true` is there to name the step. */
function fieldsOf({ properties = {} }: Schema): string[] {
  return Object.keys(properties).filter((key, i) => i > 0 || !('const' in Object(properties[key])));
}

function commandWords(description: Description, command: Schema, words: string[]): Suggestions {
  const [, key, typed] = /^(?:(\w+)=)?(.*)/.exec(words.at(-1)!)!;
  const earlier = words.slice(0, -1);
  const open = fieldsOf(command).filter((field) => !earlier.some((word) => word.startsWith(`${field}=`)));
  const rest = open.slice(earlier.filter((word) => !word.includes('=')).length);
  const field = key ?? rest[0];
  const schema = childSchema(command, command, field);
  const values = namesFor(command, schema, description).map((label) => ({
    label,
    apply: /\s/.test(label) ? `"${label}"` : label,
    detail: field,
  }));
  const keys =
    key || earlier.length === 0
      ? []
      : rest.map((each) => ({ label: `${each}=`, info: childSchema(command, command, each).description }));
  return { typed, options: [...values, ...keys] };
}

/** `before` is the line up to the cursor, and `titles` are the nodes of the file as it is now. */
export function suggestYarn(
  description: Description,
  titles: readonly string[],
  before: string,
): Suggestions | undefined {
  const { nodes = {}, commands = {}, variables = [], speakers = [] } = description.story ?? {};
  const variable = /\$[\p{L}\p{N}_.]*$/u.exec(before);
  if (variable)
    return {
      typed: variable[0],
      options: variables.map((name) => ({ label: `$${name}`, type: 'variable' })),
    };
  const node = /(?:<<\s*(?:jump|detour)\s+|visited(?:_count)?\(")([\p{L}\p{N}_]*)$/u.exec(before);
  if (node)
    return {
      typed: node[1],
      options: [...new Set([...titles, ...Object.keys(nodes)])].map((label) => ({ label, detail: 'node' })),
    };
  const [word, ...words] =
    /<<\s*((?:(?!>>).)*)$/.exec(before)?.[1].split(/\s+(?=(?:[^"]*"[^"]*")*[^"]*$)/) ?? [];
  if (word !== undefined && words.length === 0) {
    const own = Object.entries(commands).map(([label, schema]) => ({
      label,
      detail: fieldsOf(schema).slice(1).join(' '),
      info: childSchema(schema, schema, Object.keys(schema.properties ?? {})[0]).description,
    }));
    return { typed: word, options: [...KEYWORDS.map((label) => ({ label, type: 'keyword' })), ...own] };
  }
  if (word !== undefined)
    return Object.hasOwn(commands, word) ? commandWords(description, commands[word], words) : undefined;
  const speaker = /^\s*(?:=>\s*)?(\p{L}+)$/u.exec(before)?.[1];
  // By their first letters only, or the list would be in the way of every line of narration.
  const options = speakers.filter((name) => speaker && name.toLowerCase().startsWith(speaker.toLowerCase()));
  return speaker === undefined
    ? undefined
    : {
        typed: speaker,
        options: options.map((label) => ({ label, apply: `${label}: `, detail: 'speaker' })),
      };
}
