// The panel with the party's health: a card for each of one or two fighters, and a row for each of more.

import type { Area, Color, Graphics, Text } from 'gameflag';
import { drawFitted } from '../_shared/fitted-text.ts';
import { drawBar, drawGauges } from '../_shared/gauges.ts';
import { drawPanel } from '../_shared/look.ts';
import { mostHealth, mostPoints } from '../_shared/rpg/stats.ts';
import { type Ally, isStanding } from './core/fight.ts';
import { MOST_CARDS, ROW_HEIGHT } from './layout.ts';
import type { Scene } from './scene.ts';

const CARD_HEIGHT = 46;
const PADDING = 14;
const GAP = 8;

type Place = Omit<Area, 'height'>;

function nameColor({ context, acting }: Scene, ally: Ally): Color {
  const { colors } = context.tables.look;
  if (!isStanding(ally)) return colors.bad;
  return ally === acting ? colors.hint : colors.text;
}

function drawCard(g: Graphics, scene: Scene, ally: Ally, { x, y, width }: Place): void {
  const { context } = scene;
  const { words, look } = context.tables;
  const state: Text | false = isStanding(ally) ? ally.isGuarding && words.guarding : words.down;
  const note = state || context.localize(words.level, { level: ally.vitals.level });
  drawFitted(g, ally.name, x, y, width - g.measure(note).width - GAP, { color: nameColor(scene, ally) });
  g.text(note, x + width, y, { align: 'right', color: state ? look.colors.soft : look.colors.muted });
  drawGauges(g, context, ally.vitals, x, y + 18, width);
}

function drawRow(g: Graphics, scene: Scene, ally: Ally, { x, y, width }: Place): void {
  const { context } = scene;
  const { colors } = context.tables.look;
  const { vitals } = ally;
  const gauges = [
    { value: vitals.health, most: mostHealth(context, vitals), color: colors.health, from: 0.38, to: 0.7 },
    { value: vitals.points, most: mostPoints(context, vitals), color: colors.points, from: 0.74, to: 1 },
  ];
  drawFitted(g, ally.name, x, y, width * gauges[0].from - 4, { color: nameColor(scene, ally) });
  for (const { value, most, color, from, to } of gauges.filter((gauge) => gauge.most > 0)) {
    const bar = {
      x: Math.round(x + width * from),
      y: y + 17,
      width: Math.round(width * (to - from)),
      height: 2,
    };
    const full = `${value}/${most}`;
    g.text(g.measure(full).width <= bar.width ? full : String(value), bar.x + bar.width, y, {
      align: 'right',
      color,
    });
    drawBar(g, colors, bar, value / most, color);
  }
}

export function drawParty(g: Graphics, scene: Scene, area: Area): void {
  const { allies } = scene.fight;
  const [x, width] = [area.x + PADDING, area.width - 2 * PADDING];
  drawPanel(g, scene.context.tables.look, area);
  if (allies.length <= MOST_CARDS) {
    const isSideBySide = area.height < MOST_CARDS * CARD_HEIGHT && allies.length > 1;
    const half = (width - PADDING) / 2;
    return allies.forEach((ally, at) => {
      const place = isSideBySide
        ? { x: x + at * (half + PADDING), y: area.y + 12, width: half }
        : { x, y: area.y + 12 + at * CARD_HEIGHT, width };
      drawCard(g, scene, ally, place);
    });
  }
  const top = area.y + Math.floor((area.height - allies.length * ROW_HEIGHT) / 2);
  allies.forEach((ally, at) => drawRow(g, scene, ally, { x, y: top + at * ROW_HEIGHT, width }));
}
