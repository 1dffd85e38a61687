// What a slot shows of the running game.

import { PLAY_TIME } from '../../array/cells.ts';
import type { Summary } from '../../runner/save-store.ts';
import type { Snapshot } from '../../runner/snapshot.ts';
import { inLanguage, LANGUAGE_FLAG, type Text } from '../../text/localize.ts';
import { canvasContext } from '../dom/elements.ts';
import type { Page } from '../page/page.ts';

/** The longer side. */
const THUMBNAIL_SIDE = 160;

type Parts = Pick<Page, 'driver' | 'painter'>;

function thumbnailOf({ painter }: Parts): string {
  const picture = painter.repeatPicture();
  const scale = THUMBNAIL_SIDE / Math.max(picture.width, picture.height);
  const small = canvasContext(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  small.imageSmoothingQuality = 'high';
  small.drawImage(picture, 0, 0, small.canvas.width, small.canvas.height);
  return small.canvas.toDataURL('image/jpeg', 0.7);
}

function isText(value: unknown): value is Text {
  return !!value && (typeof value === 'string' || typeof Object.values(value)[0] === 'string');
}

/** The stage's title, or else the screen's, or else the game's. The names in code are not for players. */
function placeOf({ visit, flags, project }: Parts['driver']): string {
  const title = (visit!.data?.stage as { title?: unknown } | undefined)?.title;
  return inLanguage(
    isText(title) ? title : (visit!.definition.title ?? project.game.title),
    flags[LANGUAGE_FLAG],
    visit!.catalog,
  );
}

export function summarize(page: Parts, { gameflag, replay }: Snapshot): Summary {
  return {
    place: placeOf(page.driver),
    playTime: gameflag[PLAY_TIME] + (replay?.ticks ?? 0),
    savedAt: Date.now(),
    thumbnail: thumbnailOf(page),
  };
}
