// The bot's random input. The bot cannot see the screen, so each run favours another kind of gesture:
// tapping suits a menu or a dialogue, and long holds suit a field or a shooter.

import {
  ACTIONS,
  AXIS,
  AXIS_RANGE,
  createChannels,
  HELD,
  POINTERS,
  PRESSED,
  TYPED,
} from '../../runtime/input/channels.ts';
import {
  actionFor,
  friendsIn,
  isButton,
  JOIN,
  splitAction,
  STICK,
} from '../../runtime/input/player-actions.ts';
import { type Recording, recordTick } from '../../runtime/input/recording.ts';
import type { Random } from '../../runtime/math/random.ts';
import type { Project } from '../../runtime/project/project.ts';

/** One row of channels for each update. Rows may be shared, so none is ever changed. */
export type Rows = Int32Array[];

const CHARACTERS = [...'abcdefghijklmnopqrstuvwxyzABCXYZ0123456789 .-"éあ😀\b\b\b\b'];
export const DIRECTIONS = ['up', 'down', 'left', 'right'];

export function recordingOf(rows: Rows): Recording {
  const recording: Recording = { ticks: 0, changes: [] };
  const current = new Int32Array(rows[0]?.length ?? 0);
  for (const row of rows) recordTick(recording, current, row);
  return recording;
}

/** Input for one run. It favours the direction `heading`, because an unbiased random walk stays near its start. */
export function randomInput(
  { actions, game }: Project,
  random: Random,
  frames: number,
  heading: string,
): Rows {
  const names = Object.keys(actions);
  const channelOf = (action: string): number => ACTIONS + names.indexOf(action);
  const friends = friendsIn(names);
  const idle = createChannels(names.length);
  const isIn = (player: number): boolean => player === 1 || idle[channelOf(actionFor(player, JOIN))] !== 0;
  function anyAction(): number {
    const buttons = names.filter((name) => isButton(name) && isIn(splitAction(name).player));
    return channelOf(random.pick(random.pick([buttons, buttons, [heading], [heading], ['confirm']])));
  }
  const rows: Rows = [];

  function hold(buttons: number[], length: number): void {
    const [first, later] = [idle.slice(), idle.slice()];
    for (const button of buttons) [first[button], later[button]] = [HELD | PRESSED, HELD];
    rows.push(first, ...Array<Int32Array>(length - 1).fill(later));
  }
  const wait = (most: number): void => hold([], random.int(1, most));
  const aim = (pointer: number): void =>
    idle.set([random.int(0, game.width - 1), random.int(0, game.height - 1)], pointer);

  function tap(): void {
    const action = anyAction();
    for (let times = random.pick([1, 1, 1, 2, 5]); times > 0; times--) {
      hold([action], random.int(1, 2));
      wait(4);
    }
  }
  function walk(): void {
    hold(
      Array.from({ length: random.pick([1, 1, 2, 3]) }, anyAction),
      random.int(2, random.pick([16, 40, 120])),
    );
  }
  function point(): void {
    const pointer = POINTERS + random.pick([0, 0, 0, 0, 1]) * 3;
    aim(pointer);
    hold([pointer + 2], random.int(1, 3));
    for (let drags = random.pick([0, 0, 0, 3]); drags > 0; drags--) {
      aim(pointer);
      rows.push(...Array<Int32Array>(5).fill(idle.with(pointer + 2, HELD)));
    }
    wait(4);
  }
  function type(): void {
    for (let left = random.int(1, 12); left > 0; left--)
      rows.push(idle.with(TYPED, random.pick(CHARACTERS).codePointAt(0)!));
  }
  function tilt(): void {
    const row = idle.slice();
    const theirs = friends
      .filter(isIn)
      .flatMap((player) => STICK.map((axis) => channelOf(actionFor(player, axis))));
    for (const axis of [AXIS, AXIS + 1, ...theirs]) row[axis] = random.int(-AXIS_RANGE, AXIS_RANGE);
    rows.push(...Array<Int32Array>(random.int(2, 20)).fill(row));
  }
  function joinOrLeave(): void {
    idle[channelOf(actionFor(random.pick(friends), JOIN))] ^= HELD;
    wait(4);
  }

  const all = [tap, tap, walk, point, type, tilt, (): void => wait(40)];
  if (friends.length > 0) all.push(joinOrLeave);
  const favourite = random.pick([tap, walk, walk, walk, point, undefined]);
  while (rows.length < frames) (favourite && random() < 0.7 ? favourite : random.pick(all))();
  return rows.slice(0, frames);
}
