import type { Area, Viewport } from 'gameflag';
import { LEDGER_GAP, ledgerBody, ledgerHead } from '../_shared/ledger.ts';

export interface BagLayout {
  tabs: Area;
  side: Area;
  /** Inside the side panel's border. */
  sideContent: Area;
  list: Area;
}

const SIDE_WIDTH = 344;
const UPRIGHT_SIDE_HEIGHT = 196;
const TAB_HEIGHT = 32;

function inside({ x, y, width, height }: Area): Area {
  return { x: x + 14, y: y + 12, width: width - 28, height: height - 24 };
}

/** Wide, the tabs are the heading, and the list is beside the panel. Upright, they are under the panel, near a thumb. */
export function layOutBag(viewport: Viewport): BagLayout {
  const body = ledgerBody(viewport);
  const height = Math.max(TAB_HEIGHT, viewport.minTarget);
  if (viewport.isUpright) {
    const side = { ...body, height: UPRIGHT_SIDE_HEIGHT };
    const tabs = { ...body, y: side.y + side.height + LEDGER_GAP, height };
    const y = tabs.y + height + LEDGER_GAP;
    return { tabs, side, sideContent: inside(side), list: { ...body, y, height: body.y + body.height - y } };
  }
  const side = { ...body, width: SIDE_WIDTH };
  const beside = SIDE_WIDTH + LEDGER_GAP;
  return {
    tabs: { ...ledgerHead(viewport), y: Math.max(0, body.y - LEDGER_GAP - height), height },
    side,
    sideContent: inside(side),
    list: { ...body, x: body.x + beside, width: body.width - beside },
  };
}
