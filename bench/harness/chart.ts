// Draws the main cases as bar charts, each panel on its own scale.

import type { Result } from './results.ts';

const TITLES: Record<string, string> = {
  size: 'Gzipped JS before the first frame',
  'size-total': 'Gzipped JS in all, after playing',
  'sprites-10k': '10,000 sprites, main thread, a frame',
  'sprites-50k': '50,000 sprites, main thread, a frame',
  'sprites-mixed-10k': '10,000 mixed sprites, main thread, a frame',
  'bullets-10k': '10,000 bullets against 200 enemies, a step',
};
const NAMES: Record<string, string> = {
  gameflag: 'Gameflag',
  floor: 'Bare code',
  phaser: 'Phaser',
  pixi: 'Pixi',
  littlejs: 'LittleJS',
};
const COLOURS: Record<string, string> = { gameflag: '#d9480f', floor: '#ced4da' };
const PANEL = { width: 420, height: 170 };
const BAR = { left: 90, longest: 240, height: 16, pitch: 24 };

function bar({ subject, value, unit }: Result, row: number, largest: number): string {
  const width = Math.max(1, Math.round((value / largest) * BAR.longest));
  const top = 42 + row * BAR.pitch;
  const shown = Number(value.toPrecision(3));
  return (
    `<text x="${BAR.left - 8}" y="${top + 13}" text-anchor="end">${NAMES[subject]}</text>` +
    `<rect x="${BAR.left}" y="${top}" width="${width}" height="${BAR.height}" fill="${COLOURS[subject] ?? '#748494'}"/>` +
    `<text x="${BAR.left + width + 6}" y="${top + 13}">${shown} ${unit}</text>`
  );
}

export function chartOf(results: Result[]): string {
  const panels = Object.entries(TITLES).map(([name, title], at) => {
    const rows = results.filter((result) => result.case === name).toSorted((a, b) => a.value - b.value);
    return [
      `<g transform="translate(${(at % 2) * PANEL.width} ${(at >> 1) * PANEL.height})">`,
      `<text x="16" y="28" font-weight="bold">${title}</text>`,
      ...rows.map((result, row) => bar(result, row, rows.at(-1)!.value)),
      '</g>',
    ].join('\n');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${PANEL.width * 2}" height="${PANEL.height * Math.ceil(panels.length / 2)}" font-family="sans-serif" font-size="13" fill="#212529">`,
    '<title>Gameflag beside other engines. Shorter is better.</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...panels,
    '</svg>\n',
  ].join('\n');
}
