import { type Area, bool, type Graphics, ref, table } from 'gameflag';
import * as z from 'zod';
import { endingPictures } from './folders.ts';
import { drawCovering, drawLabel, type Style, whole } from './style.ts';

/** A row of stages/_data/endings.json. */
export const endingRow = z.object({
  title: ref.text(),
  hint: ref.text().optional().describe('Shown in the gallery until the ending is found'),
});

/** Which have been found. It is the player's own, so a new game or a load leaves it as it is. */
export const endingFlags = { endings: table({ rowsOf: 'endings' }, bool({ keep: true })) };

/** An ending need not have a picture. */
export function drawEndingPicture(g: Graphics, style: Style, ending: string, area: Area, alpha = 1): void {
  if (endingPictures.names.includes(ending)) drawCovering(g, `endings/${ending}`, area, alpha);
  else g.rect(area.x, area.y, area.width, area.height, style.highlight, { alpha });
}

export interface Card {
  ending: string;
  title: string;
  /** The small line above the title. */
  caption: string;
}

export function drawCard(g: Graphics, style: Style, { ending, title, caption }: Card, alpha = 1): void {
  // Filling an upright phone would crop away most of the picture.
  const isUpright = g.height > g.width;
  const picture = isUpright ? { x: 0, y: g.height * 0.2, width: g.width, height: g.width * 0.8 } : whole(g);
  const top = isUpright ? picture.y + picture.height + 16 : g.height - 86;
  g.rect(0, 0, g.width, g.height, style.background, { alpha });
  drawEndingPicture(g, style, ending, picture, alpha);
  const line = { x: g.width / 2, width: g.width - 32 };
  g.rect(0, top, g.width, 68, style.background, { alpha: alpha * 0.85 });
  drawLabel(g, caption, { ...line, y: top + 17 }, { size: 14, color: style.accent, alpha });
  drawLabel(g, title, { ...line, y: top + 43 }, { size: 26, color: style.text, alpha });
  g.announce(`${caption} ${title}`);
}
