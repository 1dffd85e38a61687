// What a row of the stage's menu does.

import type { ScreenContext, ScreenName, Text } from 'gameflag';
import type { MenuItem } from './menu.ts';
import type { TitleRow } from './stage.ts';
import type { usualWords } from './words.ts';

type Title = Pick<
  ScreenContext,
  'hasSave' | 'continueGame' | 'newGame' | 'openMenu' | 'call' | 'readFlag' | 'writeFlag'
>;

/** The names were checked with the stage, so they need no check from the compiler. */
function split(destination: string): [ScreenName, never] {
  const [screen, stage] = destination.split('/');
  return [screen as ScreenName, stage as never];
}

export function itemFor(
  context: Title,
  words: Record<keyof typeof usualWords, Text>,
  row: TitleRow,
): MenuItem {
  const { hasSave, readFlag, writeFlag } = context;
  const { at, sideMode } = row;
  const isContinue = row.do === 'continue';

  function choose(): void {
    // The field starts at the place in this flag, as it does after a door.
    const setUp = at ? (): void => writeFlag('arrival', at) : undefined;
    if (row.newGame)
      context.newGame(...split(row.newGame), { fade: true, title: row.saveName, sideMode, setUp });
    else if (row.call) context.call(...split(row.call), { fade: true });
    else if (row.do === 'continue') context.continueGame();
    else context.openMenu(row.do);
  }

  return {
    label: row.label ?? words[row.do ?? 'newGame'],
    detail: row.detail,
    isContinue,
    shown: () =>
      (!isContinue || hasSave()) && (!row.if || !!readFlag(row.if)) && !(row.unless && readFlag(row.unless)),
    // A finger that was aiming for Continue must not start a new game.
    isCostly: () => !!row.newGame && !sideMode && hasSave(),
    choose,
  };
}
