// One member in full: level, gauges, statuses and stats, and how those would change with a fitting.

import type { Area, Graphics } from 'gameflag';
import { drawChanges } from '../_shared/draw-changes.ts';
import { drawFitted } from '../_shared/fitted-text.ts';
import { drawGauges } from '../_shared/gauges.ts';
import { type Fitting, traitChanges } from '../_shared/gear-changes.ts';
import { wornBy } from '../_shared/rpg/equipment.ts';
import { experienceFor, type Member, statsWith, totalExperience } from '../_shared/rpg/party.ts';
import { conditionOf, drawFace, FACE } from './draw-party.ts';
import type { Bag } from './page.ts';

const LINE = 20;
const COLUMN_GAP = 16;

function drawHead(g: Graphics, bag: Bag, member: Member, { x, y, width }: Area): void {
  const { tables, localize } = bag;
  const { colors } = tables.look;
  const { key, row, level } = member;
  const [left, room] = [x + FACE + 10, width - FACE - 10];
  const levelText = localize(tables.words.level, { level });
  drawFace(g, bag, member, x, y, FACE);
  drawFitted(g, row.name, left, y, room - g.measure(levelText).width - 8, { color: colors.accent });
  g.text(levelText, x + width, y, { align: 'right', color: colors.text });
  drawGauges(g, bag, member, left, y + LINE, room);
  if (level >= tables.rules.highestLevel) return;
  const amount = experienceFor(bag, level + 1) - totalExperience(bag, key);
  drawFitted(g, localize(tables.words.next, { amount }), left, y + 46, room, { color: colors.muted });
}

/** In two columns. Returns how tall they are. */
function drawStats(g: Graphics, bag: Bag, member: Member, fitting: Fitting | undefined, area: Area): number {
  const { colors } = bag.tables.look;
  const before = member.stats;
  const after = fitting ? statsWith(bag, member.key, fitting.slot, fitting.item) : before;
  // The gauges show health and skill points. Those, and a hidden stat, are listed only when they would change.
  const shown = Object.entries(bag.tables.stats).filter(
    ([key, { role, hidden }]) =>
      before[key] !== after[key] || !(hidden || role === 'health' || role === 'cost'),
  );
  const lines = Math.ceil(shown.length / 2);
  const step = Math.min(LINE, Math.floor(area.height / lines));
  const size = Math.min(16, step);
  const width = (area.width - COLUMN_GAP) / 2;
  shown.forEach(([key, { name }], at) => {
    const [x, y] = [area.x + (at % 2) * (width + COLUMN_GAP), area.y + Math.floor(at / 2) * step];
    const gain = after[key] - before[key];
    const value = gain === 0 ? `${before[key]}` : `${before[key]}→${after[key]}`;
    const color = gain === 0 ? colors.text : colors[gain > 0 ? 'good' : 'bad'];
    drawFitted(g, name, x, y, width - g.measure(value, { size }).width - 4, { size, color: colors.soft });
    g.text(value, x + width, y, { size, color, align: 'right' });
    if (gain !== 0) g.announce(`${bag.localize(name)} ${value}`);
  });
  return lines * step;
}

/** A line for each slot, at the foot of the area. */
function drawWorn(g: Graphics, bag: Bag, member: Member, fitting: Fitting | undefined, area: Area): void {
  const { slots, items, look } = bag.tables;
  const { colors } = look;
  const all = Object.entries(slots);
  all.forEach(([slot, { name }], at) => {
    const y = area.y + area.height - (all.length - at) * LINE;
    const isTried = fitting?.slot === slot;
    const item = isTried ? fitting.item : wornBy(bag, member.key, slot);
    const options = { align: 'right', color: isTried ? colors.hint : colors.text } as const;
    drawFitted(g, name, area.x, y, area.width / 3, { color: colors.soft });
    drawFitted(g, item ? items[item].name : '—', area.x + area.width, y, area.width * 0.6, options);
  });
}

export function sheetOf(bag: Bag, member: Member, fitting?: Fitting): (g: Graphics, area: Area) => void {
  return (g, area): void => {
    const notes = fitting ? traitChanges(bag, member.key, fitting) : conditionOf(bag, member);
    const top = area.y + FACE + 10;
    const room = area.y + area.height - top;
    const notesLine = notes.length > 0 ? LINE + 4 : 0;
    drawHead(g, bag, member, area);
    const used = drawStats(g, bag, member, fitting, { ...area, y: top, height: room - notesLine }) + 4;
    // The Gear page lists what is worn too, so here it shows only if there is room to spare.
    const wornHeight = Object.keys(bag.tables.slots).length * LINE;
    const showsWorn = used + 2 * LINE + wornHeight <= room;
    drawChanges(g, notes, { ...area, y: top + used, height: room - used - (showsWorn ? wornHeight : 0) });
    if (showsWorn) drawWorn(g, bag, member, fitting, area);
  };
}
