import type { Scalar } from '../../flags/declare.ts';
import { readFlag } from '../../flags/paths.ts';
import type { Player } from './player.ts';

function adoptChanges(player: Player, gameflag: Int32Array): void {
  const kept = player.keptFlags;
  const read = (): [string, Scalar][] => kept.paths.map((path) => [path, readFlag(kept.givenFlags, path)]);
  const before = read();
  kept.given.set(gameflag);
  const flags = Object.fromEntries(read().filter(([, value], i) => value !== before[i][1]));
  kept.set(flags);
  player.save({ flags });
}

/** Takes over and stores the `keep` flags that the game has changed since it was last given them. */
export function noticeChanges(player: Player, gameflag: Int32Array): void {
  const { cells, given } = player.keptFlags;
  let same = 0;
  while (same < cells.length && gameflag[cells[same]] === given[cells[same]]) same++;
  if (same < cells.length) adoptChanges(player, gameflag);
}
