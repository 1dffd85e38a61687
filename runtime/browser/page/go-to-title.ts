import { ENTRY_FRAME, LABEL, SCREEN, STACK, STACK_DEPTH, STAGE } from '../../array/cells.ts';
import type { Page } from './page.ts';

/** Leaves whatever is running for the first screen, with the flags of the last checkpoint. */
export async function goToTitle({
  driver,
  player,
  status,
}: Pick<Page, 'driver' | 'player' | 'status'>): Promise<void> {
  const gameflag = driver.checkpoint.slice().fill(0, STACK, STACK_DEPTH + 1);
  for (const cell of [SCREEN, STAGE, ENTRY_FRAME, LABEL]) gameflag[cell] = 0;
  const loading = driver.load({ gameflag }, player.handOver());
  status.resume();
  await loading;
}
