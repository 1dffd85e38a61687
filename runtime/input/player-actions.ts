// Players 2 to 4 are recorded as more actions, named like `up@2`. So saves, replays and remapping treat them
// as they do any action. Player 1 has the plain names.

export const MOST_PLAYERS = 4;
/** Its gamepad button joins and leaves. `join@2` has player 2's key for that, and is held while they are in. */
export const JOIN = 'join';
/** `stickX@2` and `stickY@2` are no buttons: their channels hold a stick's position, as `AXIS` does. */
export const STICK: readonly string[] = ['stickX', 'stickY'];

export function actionFor(player: number, action: string): string {
  return player > 1 ? `${action}@${player}` : action;
}

/** The opposite of `actionFor`. */
export function splitAction(name: string): { action: string; player: number } {
  const [, action = name, player = 1] = /^(.+)@([2-4])$/.exec(name) ?? [];
  return { action, player: Number(player) };
}

/** Whether the channel of this name is a button, and not a player's stick or presence. */
export function isButton(name: string): boolean {
  const { action, player } = splitAction(name);
  return player === 1 || (action !== JOIN && !STICK.includes(action));
}

/** The numbers of the players that a game has room for, after the first. */
export function friendsIn(actions: readonly string[]): number[] {
  return [2, 3, 4].filter((player) => actions.includes(actionFor(player, JOIN)));
}

/** The name of an action that the game has not named: `giveUp` is "give up", and `panel12` "panel 12". */
export function spellAction(action: string): string {
  return action.replace(/(?<=[a-z])(?=[A-Z\d])|[-_]/g, ' ').toLowerCase();
}
