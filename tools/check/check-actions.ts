// Checks key bindings and touch buttons. A mistake in one throws no error: the control just does nothing.

import type { Fault } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { MOST_PLAYERS } from '../../runtime/input/player-actions.ts';
import { escapeRegExp, faultInSource } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';

/**
 * The `KeyboardEvent.code` that the author probably meant. Browsers add codes, so there is no full list to
 * check.
 */
function likelyCode(typed: string): string {
  const [, letter] = /^(?:key)?([a-z])$/i.exec(typed) ?? [];
  if (letter) return `Key${letter.toUpperCase()}`;
  if (/^\d$/.test(typed)) return `Digit${typed}`;
  if (typed === ' ') return 'Space';
  const word = typed.replace(/^./, (first) => first.toUpperCase()).replace(/^Ctrl/, 'Control');
  if (/^(Up|Down|Left|Right)$/.test(word)) return `Arrow${word}`;
  if (/^(Shift|Control|Alt|Meta)$/.test(word)) return `${word}Left`;
  return word === 'Esc' ? 'Escape' : word;
}

function whyNoCode(typed: string): string | undefined {
  const code = likelyCode(typed);
  if (/^(Control|Alt|Meta)(Left|Right)$/.test(code))
    return `"${typed}" cannot be an action's key: Ctrl, Alt and Meta are left to the browser`;
  if (code !== typed) return `no key has the code "${typed}"; did you mean "${code}"?`;
  if (code.startsWith('Pad') ? /^Pad\d+$/.test(code) : /^[A-Z]\w+$/.test(code)) return undefined;
  return `no key or button has the code "${typed}"; give a KeyboardEvent.code such as "Slash", or "Pad0" to "Pad16"`;
}

function quoted(text: string): RegExp {
  return new RegExp(`(['"\`])${escapeRegExp(text)}\\1`);
}

export function checkActions({ root, project, screens }: LoadedProject): Fault[] {
  const files = ['game.ts', ...screens.flatMap(({ code }) => code)];
  const codes = Object.values(project.actions).flat();
  const faults = codes.flatMap((code) => {
    const message = whyNoCode(code);
    return message ? faultInSource(root, files, quoted(code), message) : [];
  });
  // A screen that did not load may declare the action that seems to be missing.
  if (!screens.every(({ definition }) => definition)) return faults;
  const actions = Object.keys(project.actions);
  for (const { file, code, definition } of screens) {
    const { touchControls, menuActions = [], playerActions = [], players = 1 } = definition!;
    if (!Number.isInteger(players) || players < 1 || players > MOST_PLAYERS) {
      const message = `"players" is a whole number from 1 to ${MOST_PLAYERS}`;
      faults.push(faultInSource(root, [file, ...code], /\bplayers(?=\s*:)/, message));
    }
    for (const action of [...(touchControls || []), ...menuActions, ...playerActions]) {
      if (actions.includes(action)) continue;
      faults.push(faultInSource(root, [file, ...code], quoted(action), noSuch('action', action, actions)));
    }
  }
  for (const action of Object.keys(project.actionNames)) {
    if (actions.includes(action)) continue;
    const key = new RegExp(`(?<=actionNames[^]*)${escapeRegExp(action)}(?=['"]?\\s*:)`);
    faults.push(faultInSource(root, files, key, noSuch('action', action, actions)));
  }
  return faults;
}
