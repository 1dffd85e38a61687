// Optional pieces. A game that imports none of them ships none of them.

export { createFactory, type Factory } from './objects/factory.ts';
export { defineKinds } from './objects/kinds.ts';
export { defineMover } from './objects/mover.ts';
export type { BoxContext, BoxStyle } from './menus/box.ts';
export { createDialogue, type Dialogue } from './dialogue/dialogue.ts';
export type { DialogueStyle } from './dialogue/options.ts';
export { dialogueStyle } from './dialogue/style-schema.ts';
export { type Button, type Buttons, createButtons } from './menus/buttons.ts';
export type { ListRow } from './menus/draw-rows.ts';
export { createList, type List } from './menus/list.ts';
export { createNameEntry, type NameEntry } from './names/name-entry.ts';
export { createScripts, type ScriptCommands, type Scripts } from './scripts/create-scripts.ts';
export { defineScripts } from './scripts/define-scripts.ts';
export type { Chart, Note } from './charts/chart.ts';
export { chartedSong, chartsOf } from './charts/charted-song.ts';
export type { MapObject } from './maps/map-data.ts';
export { tileMapFile } from './maps/map-file.ts';
export { createTileMap, type TileMap } from './maps/tile-map.ts';
export { evaluateFormula, formula, type Formula } from './formulas/formula.ts';
