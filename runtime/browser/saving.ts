// What the running game does with its slots: describe itself, and load.

import { PLAY_TIME } from '../array/cells.ts';
import { resume } from '../runner/resume.ts';
import type { Summary } from '../runner/save-store.ts';
import type { Snapshot } from '../runner/snapshot.ts';
import { inLanguage, LANGUAGE_FLAG, type Text } from '../text/localize.ts';
import { canvasContext } from './dom.ts';
import type { Session, SessionState } from './session.ts';

const THUMBNAIL_WIDTH = 160;

const SETBACKS = {
  updated: 'The game has been updated, so this save goes on from its last checkpoint.',
  'too-long': 'This save goes on from its last checkpoint, which was over 30 minutes before it.',
};

let persistence: Promise<boolean> | undefined;

function thumbnailOf({ view, g }: Session): string {
  // A WebGL canvas can be read only in the same task that drew it.
  view.present(g.list);
  const small = canvasContext(THUMBNAIL_WIDTH, Math.ceil((THUMBNAIL_WIDTH * g.height) / g.width));
  small.imageSmoothingQuality = 'high';
  small.drawImage(view.canvas, 0, 0, small.canvas.width, small.canvas.height);
  return small.canvas.toDataURL('image/jpeg', 0.7);
}

function isText(value: unknown): value is Text {
  return !!value && (typeof value === 'string' || typeof Object.values(value)[0] === 'string');
}

export function summarize(session: Session, { gameflag, replay }: Snapshot): Summary {
  const { visit } = session.runner;
  const title = (visit!.data?.stage as { title?: unknown } | undefined)?.title;
  const name = visit!.definition.title ?? [visit!.screen, visit!.stage].filter(Boolean).join(' / ');
  return {
    place: inLanguage(isText(title) ? title : name, session.runner.flags[LANGUAGE_FLAG]),
    playTime: gameflag[PLAY_TIME] + (replay?.ticks ?? 0),
    savedAt: Date.now(),
    thumbnail: thumbnailOf(session),
  };
}

export async function afterSaving(session: Session): Promise<void> {
  // Asked only once there is something to lose, since Firefox puts the question to the player.
  persistence ??= navigator.storage?.persist?.().catch(() => false);
  session.player.retry();
  await session.refreshPlayer();
}

export async function loadSlot(session: Session, id: string): Promise<void> {
  await session.autosaver?.settled();
  const { snapshot, isPrevious } = await (await session.store!.slots()).load(id);
  await session.load(async (): Promise<SessionState> => {
    session.isSilent = snapshot.replay !== undefined;
    const setback = await resume(session.runner, snapshot, session.player.handOver(), (share) => {
      session.overlay.showProgress(share);
      return new Promise((resolve) => setTimeout(resolve));
    });
    const notices = [
      isPrevious && 'That save was damaged, so the one before it was loaded.',
      setback && SETBACKS[setback],
    ];
    session.overlay.notify(notices.flatMap((notice) => (notice ? session.say(notice) : [])).join(' '));
    session.startedFrom = session.runner.checkpoint;
    return snapshot.replay && !setback ? 'paused' : 'playing';
  });
}

export async function loadLatest(session: Session): Promise<void> {
  // The latest save may still be on its way to the disk.
  await session.autosaver?.settled();
  const filled = (await (await session.store!.slots()).list()).filter((slot) => slot.summary ?? slot.problem);
  const [latest] = filled.toSorted(
    (a, b) => (b.summary?.savedAt ?? Infinity) - (a.summary?.savedAt ?? Infinity),
  );
  // If the latest might be one that cannot be loaded, the player should see that, and choose.
  await (latest?.canLoad ? loadSlot(session, latest.id) : session.openMenu('load'));
}
