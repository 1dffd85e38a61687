// Where the panels go, in a wide picture and in an upright one.

import type { Area, Viewport } from 'gameflag';

/** Up to this many fighters each have a card with gauges. More have a row each. */
export const MOST_CARDS = 2;
export const ROW_HEIGHT = 22;
const MARGIN = 4;
const GAP = 2;
const COMMANDS_WIDTH = 130;
const WIDE = { panelHeight: 112, partyWidth: 236 };
const UPRIGHT = { partyFoot: 418, cardsHeight: 66 };

export interface Layout {
  /** It grows downward for a long line. */
  banner: Area;
  party: Area;
  /** The room that the menus share with the log. */
  menus: Area;
  /** By keys, `menus` is split into these two. */
  commands: Area;
  besideCommands: Area;
  /** A list for fingers needs height. In a wide picture it stands over the party's side, and never the monsters'. */
  touchList: Area;
}

function panelsOf({ width, height, isUpright }: Viewport, fighters: number): Pick<Layout, 'party' | 'menus'> {
  if (!isUpright) {
    const strip = { y: height - GAP - WIDE.panelHeight, height: WIDE.panelHeight };
    const party = { ...strip, x: width - MARGIN - WIDE.partyWidth, width: WIDE.partyWidth };
    return { party, menus: { ...strip, x: MARGIN, width: party.x - GAP - MARGIN } };
  }
  const partyHeight = fighters <= MOST_CARDS ? UPRIGHT.cardsHeight : fighters * ROW_HEIGHT + 18;
  const strip = { x: MARGIN, width: width - 2 * MARGIN };
  const top = UPRIGHT.partyFoot + GAP;
  return {
    party: { ...strip, y: UPRIGHT.partyFoot - partyHeight, height: partyHeight },
    menus: { ...strip, y: top, height: height - MARGIN - top },
  };
}

export function layoutOf(viewport: Viewport, fighters: number): Layout {
  const { width, isUpright, isTouch, minTarget } = viewport;
  const { party, menus } = panelsOf(viewport, fighters);
  const taken = COMMANDS_WIDTH + GAP;
  const listTop = Math.max(64, minTarget + 12);
  return {
    // On a touch screen the corner is left to the menu's button.
    banner: { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN - (isTouch ? minTarget + 8 : 0), height: 36 },
    party,
    menus,
    commands: { ...menus, width: COMMANDS_WIDTH },
    besideCommands: { ...menus, x: menus.x + taken, width: menus.width - taken },
    touchList: isUpright ? menus : { ...party, y: listTop, height: party.y + party.height - listTop },
  };
}
