// Left and right take the cursor through a long list ten rows at a time.

import { clamp, createKeyRepeat, type List, type ScreenContext } from 'gameflag';

export const ROWS_IN_A_LEAP = 10;

/** Call what it returns in each update, before the list's own. */
export function createLeaps({
  input,
  sound,
}: Pick<ScreenContext, 'input' | 'sound'>): (list: List, rows: number) => void {
  const keys = createKeyRepeat(input, ['left', 'right']);
  return (list, rows): void => {
    const step = keys.step();
    if (step === 0 || rows <= ROWS_IN_A_LEAP) return;
    list.index = clamp(list.index + step * ROWS_IN_A_LEAP, 0, rows - 1);
    sound('move');
  };
}
