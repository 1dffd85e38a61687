// The rules of remapping: two actions of one screen do not share a key, and none is left without one.
// The exception is a pair that the author has put on one key, such as a rhythm panel on Z beside `confirm`.

/**
 * For each action, the keys that trigger it, by `KeyboardEvent.code`, and gamepad buttons as `Pad0` to
 * `Pad16`. A key may serve several.
 */
export type Actions = Readonly<Record<string, readonly string[]>>;

export interface BindingRules {
  /** The keys as the author gave them. */
  actions: Actions;
  /** For each screen that has them, the actions that not every screen has. */
  screenActions?: readonly (readonly string[])[];
}

/** The actions that work the menu. They never share a key, or one of them could not be used there. */
export const MENU_ACTIONS = ['up', 'down', 'left', 'right', 'confirm', 'cancel', 'menu'];

const SPARE_KEYS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`);
const SPARE_BUTTONS = [2, 3, 4, 5, 6, 7, 8, 10, 11].map((button) => `Pad${button}`);

function onDevice(codes: readonly string[], isPad: boolean): string[] {
  return codes.filter((code) => code.startsWith('Pad') === isPad);
}

function mayShare(
  { actions, screenActions = [] }: BindingRules,
  a: string,
  b: string,
  code: string,
): boolean {
  const [ofA, ofB] = [a, b].map((action) => screenActions.filter((screen) => screen.includes(action)));
  if (ofA.length > 0 && ofB.length > 0 && !ofA.some((screen) => ofB.includes(screen))) return true;
  return onDevice(actions[a], code.startsWith('Pad')).some((usual) => actions[b].includes(usual));
}

/** The other actions that have this key, and may not share it with `action`. */
export function rivalsFor(rules: BindingRules, bindings: Actions, action: string, code: string): string[] {
  return Object.keys(bindings).filter(
    (other) => other !== action && bindings[other].includes(code) && !mayShare(rules, action, other, code),
  );
}

/**
 * `code` replaces the action's keys on that device. Rivals lose it, and one that is left with none gets a key
 * that the action gave up. Returns the actions that change, or the rival for which no such key would do.
 */
export function remap(
  rules: BindingRules,
  bindings: Actions,
  action: string,
  code: string,
): { changes: Actions } | { usedFor: string } {
  const isPad = code.startsWith('Pad');
  // Escape stays where it is, so that a player who forgets their menu key can still get back to Options.
  const givenUp = onDevice(bindings[action], isPad).filter((each) => each !== 'Escape');
  const changes = { [action]: [code, ...bindings[action].filter((each) => !givenUp.includes(each))] };
  const rivals = rivalsFor(rules, bindings, action, code);
  for (const rival of rivals) changes[rival] = bindings[rival].filter((each) => each !== code);
  for (const rival of rivals) {
    // The menu is heard on every screen, so it is not moved behind the player's back for a game's own action.
    if ([action, rival].includes('menu') && ![action, rival].every((each) => MENU_ACTIONS.includes(each)))
      return { usedFor: rival };
    if (onDevice(changes[rival], isPad).length > 0) continue;
    // The last, because the first is often an arrow or Z, which the player may still press from habit.
    const swap = givenUp.findLast(
      (each) => rivalsFor(rules, { ...bindings, ...changes }, rival, each).length === 0,
    );
    if (!swap) return { usedFor: rival };
    changes[rival] = [swap, ...changes[rival]];
  }
  return { changes };
}

/**
 * The changes that bring stored bindings within the rules, as after an update that adds an action on a key
 * which the player has taken. Every stored key stays: only actions that the player has not set give way.
 */
export function mendBindings(rules: BindingRules, stored: Actions): Actions {
  const { actions } = rules;
  const names = Object.keys(actions);
  const bindings = Object.fromEntries(names.map((action) => [action, stored[action] ?? actions[action]]));
  const vacated = names.flatMap((action) => (stored[action] ? actions[action].toReversed() : []));
  const changes: Record<string, readonly string[]> = {};
  for (const action of names) {
    const isFree = (code: string): boolean => rivalsFor(rules, bindings, action, code).length === 0;
    const kept = stored[action] ?? actions[action].filter((code) => code === 'Escape' || isFree(code));
    const added = [false, true].flatMap((isPad): string[] => {
      const usual = onDevice(actions[action], isPad);
      if (usual.length === 0 || onDevice(kept, isPad).length > 0) return [];
      const swaps = usual.flatMap((code) => rivalsFor(rules, bindings, action, code));
      const choices = [
        ...usual,
        ...swaps.flatMap((rival) => actions[rival].toReversed()),
        ...vacated,
        ...SPARE_KEYS,
        ...SPARE_BUTTONS,
      ];
      return [onDevice(choices, isPad).find(isFree) ?? usual[0]];
    });
    if (added.length > 0 || kept.length < bindings[action].length)
      changes[action] = bindings[action] = [...added, ...kept];
  }
  return changes;
}
