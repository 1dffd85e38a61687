// The former names of what is now in `rpg/`, for the screens that have yet to move there.

export { restoreParty } from './rpg/party.ts';
export {
  MOST_OF_AN_ITEM,
  type Rpg as Story,
  rpgFlags as storyFlags,
  rpgTables as storyTables,
} from './rpg/rpg.ts';
