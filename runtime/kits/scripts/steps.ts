// What an event is made of. A step is an object, known by its first key.

import type { Scalar } from '../../flags/declare.ts';
import type { Text } from '../../text/localize.ts';
import type { Condition, Expression, Named } from './expressions/expression.ts';

/** What may go with the text of a line, a question or an answer. */
export interface LineFields {
  id?: string;
  /** For `{name}` in the text. Any other name is a flag's. */
  values?: Record<string, Expression>;
  markup?: boolean;
  tags?: string[];
}

/** It is available if its condition holds, and its `once` flag is not yet set. */
export interface Branch {
  if?: Condition;
  once?: string;
  do: Step[];
}

export interface Option extends Branch, LineFields {
  text: Text;
}

export interface Candidate extends Branch {
  /** A flag that counts how often it has been picked. */
  seen?: string;
  priority?: number;
}

export const SALIENCIES = [
  'first',
  'best',
  'best_least_recently_seen',
  'random_best_least_recently_seen',
] as const;

/** How a `pick` chooses among the candidates that are available. */
export type Saliency = (typeof SALIENCIES)[number];

export interface BuiltInSteps {
  say: { say: Text; who?: Named } & LineFields;
  choose: {
    choose: Option[];
    ask?: Text;
    who?: Named;
    unavailable?: 'hide' | 'grey';
    alwaysAsk?: boolean;
  } & LineFields;
  if: { if: Condition; do: Step[]; else: Step[] };
  set: { set: string; to?: Scalar; add?: Expression; from?: Expression };
  give: { give: string; count: number };
  take: { take: string; count: number };
  wait: { wait: number };
  sound: { sound: string };
  music: { music: string | null; fade?: number };
  fade: { fade: 'out' | 'in'; frames: number };
  run: { run: string; label?: string };
  call: { call: string; stage?: string; label: string };
  label: { label: string };
  goto: { goto: string };
  stop: { stop: true };
  once: { once: string; if?: Condition; do: Step[]; else: Step[] };
  pick: { pick: Candidate[]; by?: Saliency };
  jump: { jump: Named };
  detour: { detour: Named };
  return: { return: true };
  rollback: { rollback: false };
  evaluate: { evaluate: Expression };
  perform: { perform: string; with?: Record<string, unknown>; values: Record<string, Expression> };
}

/** A screen's own steps are given this type too. Use `stepIs` to find out which step one is. */
export type Step = BuiltInSteps[keyof BuiltInSteps];

export type Trigger = 'talk' | 'touch' | 'entry' | 'run';

export interface ScriptEvent {
  on: Trigger;
  if?: Condition;
  once: boolean;
  /** A flag that counts the times that the event has been left, or that says whether it has. */
  visits?: string;
  /** Its first step is a `pick`, and it has content only while that has something to pick. */
  group?: boolean;
  /** What `{ "formula": name }` gives. */
  value?: Expression;
  do: Step[];
}

/** An event as a screen's code sees it. Its own `eventFields` may give the other names any type. */
export type DeclaredEvent = Omit<ScriptEvent, 'visits' | 'group' | 'value'>;

export type ScriptEvents = Readonly<Record<string, ScriptEvent>>;

/** zod builds its output in the schema's order, so the name is first however the author ordered the keys. */
export function nameOf(step: Step): string {
  return Object.keys(step)[0];
}

export function stepIs<Name extends keyof BuiltInSteps>(step: Step, name: Name): step is BuiltInSteps[Name] {
  return nameOf(step) === name;
}
