// The shooter stays wide on an upright phone, so there its text grows instead.

import { type Color, ease, type Graphics, type Text } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { World } from './world.ts';

export const SLIDE_FRAMES = 18;
/** Above the touch controls of a phone on its side. */
const BANNER = { y: 56, height: 96 };

interface Lettering {
  align: 'center';
  color: Color;
  shadow: Color;
  size: number;
}

/** Ordinary text: white, centred, and large enough for this device. */
export function centred({ viewport }: World): Lettering {
  return { align: 'center', color: palette.white, shadow: palette.ink, size: Math.max(16, viewport.minText) };
}

export interface Banner {
  title: Text;
  line: Text;
  color: Color;
}

/** It slides in from `frame` 0. */
export function drawBanner(g: Graphics, world: World, frame: number, { title, line, color }: Banner): void {
  if (frame < 0) return;
  const arrived = ease.out(Math.min(1, (frame + g.between) / SLIDE_FRAMES));
  const slide = (1 - arrived) * g.width;
  const style = { ...centred(world), width: g.width - 16 };
  const height = BANNER.height - style.size * 1.25 + g.measure(line, style).height;
  g.rect(0, BANNER.y, g.width, height, palette.ink, { alpha: 0.7 * arrived });
  g.text(title, g.width / 2 + slide, BANNER.y + 4, { ...centred(world), size: 48, color });
  g.text(line, g.width / 2 - slide, BANNER.y + BANNER.height - 8 - style.size * 1.25, style);
  g.announce(title);
  g.announce(line);
}
