// Optional pieces. A game that imports none of them ships none of them.

export { createFactory, type Factory } from './objects/factory.ts';
export { defineKinds } from './objects/kinds.ts';
export { defineMover } from './objects/mover.ts';
