// The whole party at a glance. The more members there are, the less room each gets.

import type { Area, Graphics } from 'gameflag';
import { drawChanges } from '../_shared/draw-changes.ts';
import { drawFitted } from '../_shared/fitted-text.ts';
import { drawGauges } from '../_shared/gauges.ts';
import type { Change } from '../_shared/gear-changes.ts';
import { type Member, partyOf } from '../_shared/rpg/party.ts';
import { statusesOf } from '../_shared/rpg/statuses.ts';
import type { Bag } from './page.ts';

export const FACE = 64;
const MOST_IN_A_COLUMN = 4;
const MOST_ON_SHOW = 8;
const TALLEST_CARD = 80;
const TEXT_HEIGHT = 40;
const COLUMN_GAP = 14;

export function drawFace(
  g: Graphics,
  { tables }: Bag,
  { row, health }: Member,
  x: number,
  y: number,
  side: number,
): void {
  const { width, height } = g.sizeOf(row.face);
  const tint = health > 0 ? undefined : tables.look.colors.track;
  g.sprite(row.face, x + side / 2, y + side / 2, { scale: side / Math.max(width, height, FACE), tint });
}

/** That they are down, or their statuses. */
export function conditionOf(bag: Bag, member: Member): Change[] {
  const { words, look, statuses } = bag.tables;
  if (member.health === 0) return [{ text: words.down, color: look.colors.bad }];
  return statusesOf(bag, member).map((key) => {
    const { name, color, good } = statuses[key];
    return { text: name, color: color ?? look.colors[good ? 'good' : 'bad'] };
  });
}

function drawCard(g: Graphics, bag: Bag, member: Member, card: Area, face: number): void {
  const { look, words } = bag.tables;
  const y = card.y + Math.floor((card.height - TEXT_HEIGHT) / 2);
  const x = card.x + (face && face + 10);
  const width = card.x + card.width - x;
  if (face) drawFace(g, bag, member, card.x, card.y + Math.floor((card.height - face) / 2), face);
  const condition = conditionOf(bag, member);
  const level = { text: bag.localize(words.level, { level: member.level }), color: look.colors.text };
  const notes = condition.length > 0 ? condition : [level];
  const wanted = notes.reduce((sum, { text }) => sum + g.measure(text).width + 12, -12);
  const notesWidth = Math.min(Math.ceil(wanted), width * 0.6);
  drawFitted(g, member.row.name, x, y, width - notesWidth - 6, { color: look.colors.accent });
  drawChanges(g, notes, { x: x + width - notesWidth, y, width: notesWidth, height: 18 });
  drawGauges(g, bag, member, x, y + 19, width);
}

/** A party too large for the panel shows the part that has the `marked` member. */
export function drawParty(g: Graphics, bag: Bag, area: Area, marked: string | undefined): void {
  const party = partyOf(bag);
  const place = Math.max(
    0,
    party.findIndex(({ key }) => key === marked),
  );
  const first = place - (place % MOST_ON_SHOW);
  const columns = party.length > MOST_IN_A_COLUMN ? 2 : 1;
  const lines = Math.ceil(Math.min(party.length, MOST_ON_SHOW) / columns);
  const height = Math.min(TALLEST_CARD, Math.floor(area.height / lines));
  const width = (area.width + COLUMN_GAP) / columns - COLUMN_GAP;
  const face = columns > 1 ? 0 : height >= FACE + 4 ? FACE : FACE / 2;
  party.slice(first, first + MOST_ON_SHOW).forEach((member, at) => {
    const x = area.x + Math.floor(at / lines) * (width + COLUMN_GAP);
    const y = area.y + (at % lines) * height;
    if (member.key === marked) g.rect(x - 5, y, width + 10, height, bag.tables.look.colors.highlight);
    drawCard(g, bag, member, { x, y, width, height }, face);
  });
}
