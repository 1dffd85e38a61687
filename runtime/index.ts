// The package's pure entry: all that a screen may use.

export { screenId } from './array/ids.ts';
export type { Asset } from './assets/asset.ts';
export { type Camera, createCamera } from './drawing/camera.ts';
export type { Color } from './math/color.ts';
export type { Graphics } from './drawing/graphics.ts';
export { noSuch } from './faults/suggest.ts';
export {
  bool,
  choice,
  type Flag,
  type FlagValues,
  fromTables,
  int,
  list,
  number,
  table,
  text,
} from './flags/declare.ts';
export { dateFlags, dateOf } from './input/date.ts';
export type { Viewport } from './input/viewport.ts';
export type { Input } from './input/input.ts';
export { createKeyRepeat, type KeyRepeat } from './input/key-repeat.ts';
export { type PlayerInput, playerInput } from './input/player-input.ts';
export * from './kits/index.ts';
export type { Song } from './input/song.ts';
export { type Area, clamp, contains, lerp, overlaps, type Point } from './math/numbers.ts';
export type { Random } from './math/random.ts';
export { angleOf, cos, lengthOf, sin } from './math/trigonometry.ts';
export { collision } from './objects/collision.ts';
export type { Look } from './objects/look.ts';
export type { Pool } from './objects/pool.ts';
export type { BattleSimulator } from './screen/battle-simulator.ts';
export { createPool } from './screen/create-pool.ts';
export { defineGame } from './screen/define-game.ts';
export {
  defineScreen,
  type ScreenContext,
  type ScreenHooks,
  type StageCheck,
} from './screen/define-screen.ts';
export type { ScreenName, Screens } from './screen/names.ts';
export type { Effect, Outcomes, Possibility } from './screen/outcomes.ts';
export { dataFile, type DataFile } from './screen/data-file.ts';
export { ref } from './stages/references.ts';
export { defineWords } from './text/define-words.ts';
export type { Localize, Text } from './text/localize.ts';
export { type StateMachine, stateMachine } from './time/machine.ts';
export { ease, type Sequence, sequence, type Steps, tween, wait } from './time/sequence.ts';
