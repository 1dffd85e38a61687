// Works out all of a game's actions: the usual ones, the game's and its screens', and those of more players.

import { actionFor, JOIN, MOST_PLAYERS, STICK } from '../../runtime/input/player-actions.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Actions } from '../../runtime/input/bindings.ts';
import type { Game } from '../../runtime/screen/define-game.ts';
import type { Screen } from '../../runtime/screen/define-screen.ts';

const DEFAULT_ACTIONS: Actions = {
  up: ['ArrowUp', 'KeyW', 'Pad12'],
  down: ['ArrowDown', 'KeyS', 'Pad13'],
  left: ['ArrowLeft', 'KeyA', 'Pad14'],
  right: ['ArrowRight', 'KeyD', 'Pad15'],
  confirm: ['KeyZ', 'Space', 'Enter', 'Pad0'],
  cancel: ['KeyX', 'Pad1'],
  menu: ['Escape', 'Pad9'],
};

const DIRECTIONS = ['up', 'left', 'down', 'right'];
const JOIN_BUTTONS = [3, 2, 8, 4, 5, 6, 7, 10, 11].map((button) => `Pad${button}`);
const letters = (text: string): string[] => [...text].map((letter) => `Key${letter}`);
const numpad = (text: string): string[] => text.split(' ').map((key) => `Numpad${key}`);

/** Each further player's part of the keyboard. Their buttons take the first of these that are free. */
const KEYBOARD_PARTS: Record<number, { directions: string[]; join: string; buttons: string[] }> = {
  2: { directions: letters('IJKL'), join: 'KeyP', buttons: [...letters('NMUO'), 'Comma', 'Period', 'Slash'] },
  3: { directions: letters('TFGH'), join: 'Digit6', buttons: [...letters('CVBRY'), 'Digit4', 'Digit5'] },
  4: { directions: numpad('8 4 5 6'), join: 'NumpadSubtract', buttons: numpad('0 Enter Add 1 2 3 7 9') },
};

/** Players 2 and up of a screen. `check` reports a number that is out of range. */
function friendsOf(screen: Screen | undefined): number[] {
  return [2, 3, MOST_PLAYERS].filter((player) => player <= (screen?.players ?? 1));
}

const buttonsOf = (screen: Screen): readonly string[] => screen.playerActions ?? ['confirm', 'cancel'];

/** The actions that a screen has because of its further players. */
function friendActionsOf(screen: Screen | undefined): string[] {
  return friendsOf(screen).flatMap((player) => [
    JOIN,
    ...[JOIN, ...DIRECTIONS, ...buttonsOf(screen!), ...STICK].map((action) => actionFor(player, action)),
  ]);
}

/** Keys for further players, where the author has given none. They avoid the keys in `taken`. */
function friendKeys(screens: (Screen | undefined)[], given: Actions, taken: Set<string>): Actions {
  const keys: Record<string, readonly string[]> = {};
  function give(name: string, choices: string[]): void {
    keys[name] ??= given[name] ?? choices.filter((code) => !taken.has(code)).slice(0, 1);
    for (const code of keys[name]) taken.add(code);
  }
  for (const screen of screens) {
    for (const player of friendsOf(screen)) {
      const { directions, join, buttons } = KEYBOARD_PARTS[player];
      const lastFirst = buttons.toReversed();
      give(JOIN, JOIN_BUTTONS);
      give(actionFor(player, JOIN), [join, ...lastFirst]);
      DIRECTIONS.forEach((action, at) => give(actionFor(player, action), [directions[at], ...lastFirst]));
      for (const action of buttonsOf(screen!)) give(actionFor(player, action), buttons);
      for (const axis of STICK) give(actionFor(player, axis), []);
    }
  }
  return keys;
}

/**
 * Merges all the actions. Those in `game.ts` override a screen's, so a game can rebind or rename a copied
 * screen's. `codeOf` gives a screen's source, because a screen may read an action that another declares.
 */
export function gatherActions(
  game: Game,
  screens: (Screen | undefined)[],
  codeOf: (screen: number) => string = () => '',
): Pick<Project, 'actions' | 'actionNames' | 'screenActions'> {
  const owners = [...screens, game];
  const given: Actions = Object.assign({ ...DEFAULT_ACTIONS }, ...owners.map((owner) => owner?.actions));
  const declared = screens.map((screen) => [
    ...Object.keys(screen?.actions ?? {}),
    ...friendActionsOf(screen),
  ]);
  const local = [...new Set(declared.flat())].filter((action) => !Object.hasOwn(DEFAULT_ACTIONS, action));
  const ofScreens = declared.map((own, screen) => {
    const code = local.length > 0 ? codeOf(screen) : '';
    const isNamed = (action: string): boolean =>
      [...`'"\``].some((mark) => code.includes(mark + action + mark));
    return local.filter((action) => own.includes(action) || isNamed(action));
  });
  const besideFriends = Object.keys(given).filter(
    (action) =>
      !local.includes(action) ||
      ofScreens.some((own, screen) => friendsOf(screens[screen]).length > 0 && own.includes(action)),
  );
  const taken = new Set(besideFriends.flatMap((action) => given[action]));
  return {
    actions: { ...given, ...friendKeys(screens, given, taken) },
    actionNames: Object.assign({}, ...owners.map((owner) => owner?.actionNames)),
    screenActions: local.length > 0 ? ofScreens.filter((own) => own.length > 0) : undefined,
  };
}
