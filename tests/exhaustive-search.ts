// The solver's oracle. It plays a script through the games' own interpreter, every way, and shares no code with it.

import { scalarDefault } from '../runtime/flags/scalar-accessor.ts';
import { flagCommands } from '../runtime/kits/scripts/flag-commands.ts';
import { createInterpreter } from '../runtime/kits/scripts/interpreter.ts';
import { DEFAULT_SALIENCY } from '../runtime/kits/scripts/saliency.ts';
import { createStory } from '../runtime/kits/scripts/story.ts';

/** Gives every result of a die of up to three sides, and of a comparison with a half. */
const ROLLS = [0, 0.5, 0.999];
const END = 'end';

/** Plays from a line to the next one. `picks` says how each fork goes; `widths` is told how many ways each has. */
function playOnce(script, state, picks, widths, seen) {
  const values = new Map(state.values);
  const flagAt = (path) => script.flags[path.split('.', 1)[0]];
  const pick = (width) => picks[widths.push(width) - 1] ?? 0;
  const story = createStory(script.events, {
    readFlag: (path) => values.get(path) ?? scalarDefault(flagAt(path)),
    writeFlag(path, value) {
      const { min = -Infinity, max = Infinity } = flagAt(path);
      values.set(path, typeof value === 'number' ? Math.min(max, Math.max(min, value)) : value);
      if (values.get(path) === scalarDefault(flagAt(path))) values.delete(path);
    },
    random: () => ROLLS[pick(ROLLS.length)],
    oncePrefix: 'once.',
  });
  let hasShown = state.position.route.length === 0;
  let answer;
  let position;
  function* show(text) {
    if (hasShown) yield;
    hasShown = true;
    seen.add(text);
  }
  const performer = {
    saliency: DEFAULT_SALIENCY,
    commands: { ...flagCommands(story, ''), say: { run: ({ say }) => show(say) } },
    *choose({ ask, options }) {
      yield* show(ask?.text);
      const open = options.filter(({ available }) => available);
      for (const { text } of open) seen.add(text);
      if (open.length === 0) return -1;
      answer = options.indexOf(open[pick(open.length)]) + 1;
      return answer - 1;
    },
    frame: () => 0,
    stageError: (_, message) => new Error(message),
  };
  const progress = new Proxy(
    { atLine: (at) => (position = at) },
    { get: (own, name) => own[name] ?? (() => {}) },
  );
  if (createInterpreter(story, performer, progress)(state.position).next().done) return { key: END, answer };
  const { event, route, callers = [] } = position;
  const next = {
    position: { event, route, callers: callers.length > 0 ? callers : undefined },
    values: [...values].toSorted(),
  };
  return { key: JSON.stringify(next), answer, next };
}

/** Each loop of the script must have a line in it. Undefined if it has too many moves. */
export function searchExhaustively(script, mostMoves) {
  let movesLeft = mostMoves;
  const seen = new Set();
  const states = new Map([['start', { position: { event: 'Start', route: [] }, values: [] }]]);
  const moves = new Map();
  const sources = new Map();
  for (const [key, state] of states) {
    moves.set(key, []);
    for (const pending = [[]]; pending.length > 0;) {
      if (movesLeft-- === 0) return undefined;
      const [picks, widths] = [pending.pop(), []];
      const move = playOnce(script, state, picks, widths, seen);
      moves.get(key).push(move);
      (sources.get(move.key) ?? sources.set(move.key, []).get(move.key)).push(key);
      if (move.next && !states.has(move.key)) states.set(move.key, move.next);
      for (let at = picks.length; at < widths.length; at++)
        for (let way = 1; way < widths[at]; way++)
          pending.push([...picks, ...Array(at - picks.length).fill(0), way]);
    }
  }
  const winning = new Set([END]);
  for (const key of winning) for (const source of sources.get(key) ?? []) winning.add(source);

  function after(keys, answer) {
    return [...keys].flatMap((key) =>
      (moves.get(key) ?? []).filter((move) => move.answer === answer).map((move) => move.key),
    );
  }
  function withoutAnswering(keys) {
    const all = new Set(keys);
    for (const key of all) for (const next of after([key], undefined)) all.add(next);
    return all;
  }
  return {
    isStuck: [...states.keys()].some((key) => !winning.has(key)),
    /** The texts that can be shown, and the options that can be chosen. */
    seen,
    /** Whether these answers, with some luck, lead to a state with no ending. */
    canLoseBy(answers) {
      const keys = answers.reduce(
        (from, answer) => withoutAnswering(after(from, answer)),
        withoutAnswering(['start']),
      );
      return [...keys].some((key) => !winning.has(key));
    },
  };
}
