import type { Area, Viewport } from 'gameflag';
import { LEDGER_GAP, ledgerBody } from '../_shared/ledger.ts';

export interface ShopLayout {
  keeper: Area;
  /** Buy, Sell and Leave. */
  counter: Area;
  /** The room of both of those, for what gear would change. */
  comparison: Area;
  shelf: Area;
}

const SIDE_WIDTH = 320;
const UPRIGHT_COUNTER_WIDTH = 110;
/** Tall enough to compare gear for eight. */
const UPRIGHT_TOP_HEIGHT = 188;

/** Wide, the shelf is beside the keeper and the counter. Upright, it is under them. */
export function layOutShop(viewport: Viewport): ShopLayout {
  const body = ledgerBody(viewport);
  const counterHeight = Math.max(90, 3 * viewport.minTarget + 8);
  if (viewport.isUpright) {
    const comparison = { ...body, height: Math.max(UPRIGHT_TOP_HEIGHT, counterHeight) };
    const keeper = { ...comparison, width: body.width - UPRIGHT_COUNTER_WIDTH - LEDGER_GAP };
    const below = comparison.height + LEDGER_GAP;
    return {
      keeper,
      comparison,
      counter: { ...keeper, x: body.x + keeper.width + LEDGER_GAP, width: UPRIGHT_COUNTER_WIDTH },
      shelf: { ...body, y: body.y + below, height: body.height - below },
    };
  }
  const comparison = { ...body, width: SIDE_WIDTH };
  const keeper = { ...comparison, height: body.height - counterHeight - LEDGER_GAP };
  const beside = SIDE_WIDTH + LEDGER_GAP;
  return {
    keeper,
    comparison,
    counter: { ...keeper, y: body.y + keeper.height + LEDGER_GAP, height: counterHeight },
    shelf: { ...body, x: body.x + beside, width: body.width - beside },
  };
}
