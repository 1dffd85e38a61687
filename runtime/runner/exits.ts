// The ways out of a screen. A screen only reserves one; the runner takes it once the frame is over.

import * as cell from '../array/cells.ts';
import { freshArray, playerCells } from '../flags/fresh-array.ts';
import { screenId } from '../array/ids.ts';
import type { Exits, MenuTab, NewGameOptions } from '../screen/define-screen.ts';
import { aimAt, type Place, placeNamed, placeOfIds } from '../project/places.ts';
import type { Project } from '../project/project.ts';

/** Where a new game begins, and what it was told. */
export type NewGame = Place & NewGameOptions;

/** What the host has to do next. After a `jump`, the array already points at the next screen. */
export type Request =
  | { type: 'jump'; fade?: boolean; newGame?: NewGame }
  | { type: 'continue' }
  | { type: 'menu'; tab?: MenuTab };

export interface ExitRequests {
  exits: Exits;
  /** Carries the reserved request out on the array. `nextFrame` is where a caller will carry on. */
  take(nextFrame: number): Request | undefined;
}

/** Takes the top caller off the return stack, and points the array at where it carries on. */
export function popCaller(gameflag: Int32Array): void {
  const level = cell.STACK + --gameflag[cell.STACK_DEPTH] * cell.CALLER_CELLS.length;
  cell.CALLER_CELLS.forEach((target, i): void => {
    gameflag[target] = gameflag[level + i];
    gameflag[level + i] = 0;
  });
}

export function createExits(project: Project, gameflag: Int32Array, here: Place): ExitRequests {
  const stageAtEntry = gameflag[cell.STAGE];
  let reserved: ((nextFrame: number) => Request) | undefined;

  function destination(screen?: string, stage?: string): Place {
    if (screen !== undefined)
      return placeNamed(project, screen, stage ?? (screen === here.screen ? here.stage : ''));
    if (gameflag[cell.STAGE] !== stageAtEntry)
      return placeOfIds(project, gameflag[cell.SCREEN], gameflag[cell.STAGE]);
    // Cell 1 was left as it was, so it may name a stage that only this screen has.
    const first = placeOfIds(project, gameflag[cell.SCREEN], 0);
    return project.screens[first.screen].stages.includes(here.stage)
      ? { ...first, stage: here.stage }
      : first;
  }

  function leaveFor(
    place: Place,
    fade: boolean | undefined,
    before?: (nextFrame: number) => void,
    newGame?: NewGame,
  ): void {
    if (reserved) return;
    aimAt(gameflag, place);
    reserved = (nextFrame): Request => {
      before?.(nextFrame);
      aimAt(gameflag, place);
      gameflag[cell.ENTRY_FRAME] = gameflag[cell.LABEL] = 0;
      return { type: 'jump', fade, newGame };
    };
  }

  function clearStack(): void {
    gameflag.fill(0, cell.STACK, cell.STACK_DEPTH + 1);
  }

  function resetFlags(setUp?: () => void): void {
    const fresh = freshArray(project.flags, gameflag[cell.RANDOM]);
    for (const kept of playerCells(project.flags)) fresh[kept] = gameflag[kept];
    gameflag.set(fresh);
    setUp?.();
  }

  const exits: Exits = {
    jump(screen, stage, options): void {
      if (!reserved)
        leaveFor(destination(screen, stage), options?.fade, options?.clearStack ? clearStack : undefined);
    },
    call(screen, stage, { fade, label } = {}): void {
      if (reserved) return;
      if (gameflag[cell.STACK_DEPTH] >= cell.MAX_CALL_DEPTH) {
        throw new Error(
          `calls are nested over ${cell.MAX_CALL_DEPTH} deep: return with back(), or use jump()`,
        );
      }
      leaveFor(destination(screen, stage), fade, (nextFrame): void => {
        const caller = [
          screenId(here.screen),
          stageAtEntry,
          nextFrame,
          label === undefined ? 0 : screenId(label),
        ];
        gameflag.set(caller, cell.STACK + gameflag[cell.STACK_DEPTH]++ * caller.length);
      });
    },
    back({ fade } = {}): void {
      if (gameflag[cell.STACK_DEPTH] === 0) return leaveFor(placeOfIds(project, 0, 0), fade);
      reserved ??= (): Request => {
        popCaller(gameflag);
        return { type: 'jump', fade };
      };
    },
    newGame(screen, stage, options): void {
      const place = placeNamed(project, screen ?? project.game.firstScreen, stage);
      leaveFor(place, options?.fade, () => resetFlags(options?.setUp), { ...options, ...place });
    },
    continueGame(): void {
      reserved ??= (): Request => ({ type: 'continue' });
    },
    openMenu(tab): void {
      reserved ??= (): Request => ({ type: 'menu', tab });
    },
  };

  return {
    exits,
    take(nextFrame: number): Request | undefined {
      const request = reserved?.(nextFrame);
      reserved = undefined;
      return request;
    },
  };
}
