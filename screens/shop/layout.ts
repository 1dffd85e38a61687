import type { Area, Viewport } from 'gameflag';
import { LEDGER_GAP, ledgerBody } from '../_shared/ledger.ts';

export interface ShopLayout {
  keeper: Area;
  /** Buy, Sell and Leave. */
  counter: Area;
  shelf: Area;
}

const SIDE_WIDTH = 272;
const UPRIGHT_COUNTER_WIDTH = 110;

/** Wide, the shelf is beside the keeper and the counter. Upright, it is under them. */
export function layOutShop(viewport: Viewport): ShopLayout {
  const body = ledgerBody(viewport);
  const counterHeight = Math.max(viewport.isUpright ? 132 : 112, 3 * viewport.minTarget + 8);
  if (viewport.isUpright) {
    const keeper = { ...body, width: body.width - UPRIGHT_COUNTER_WIDTH - LEDGER_GAP, height: counterHeight };
    const below = counterHeight + LEDGER_GAP;
    return {
      keeper,
      counter: { ...keeper, x: body.x + keeper.width + LEDGER_GAP, width: UPRIGHT_COUNTER_WIDTH },
      shelf: { ...body, y: body.y + below, height: body.height - below },
    };
  }
  const keeper = { ...body, width: SIDE_WIDTH, height: body.height - counterHeight - LEDGER_GAP };
  const beside = SIDE_WIDTH + LEDGER_GAP;
  return {
    keeper,
    counter: { ...keeper, y: body.y + keeper.height + LEDGER_GAP, height: counterHeight },
    shelf: { ...body, x: body.x + beside, width: body.width - beside },
  };
}
