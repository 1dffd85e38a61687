export type { Deed, Skill } from './rpg/tables.ts';
