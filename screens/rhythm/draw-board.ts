// A note is a lantern that swells until it fills its ring, on the beat. Everything here is drawn from
// the song's position, so it is smooth on any display and runs back over a count-in.

import { clamp, cos, ease, type Graphics, type Point, sin, type Viewport } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { EARLY, GRADE_LOOKS, LATE } from './grade-looks.ts';
import { endOf, type JudgedNote, type Verdict, WINDOWS } from './judge.ts';
import { BOARD_SIDE, layoutOf } from './layout.ts';
import { actionOf, centreOf, PANEL_COUNT, type Panels, PITCH } from './panels.ts';

const BURST_MS = 380;
const HALF = 41;
const HOLD_PIPS = 24;
const shadow = palette.ink;
/** In the order of the lantern's frames: a single note, a chord, a hold. */
const LIGHTS = [palette.gold, palette.sky, palette.lime];

export function drawBoard(
  g: Graphics,
  viewport: Viewport,
  notes: readonly JudgedNote[],
  panels: Panels,
  now: number,
  approachMs: number,
): void {
  const { board } = layoutOf(viewport);
  g.rect(board.x - 2, board.y - 2, BOARD_SIDE + 4, BOARD_SIDE + 4, palette.ink, { alpha: 0.85 });
  g.rect(board.x - 3, board.y - 3, BOARD_SIDE + 6, BOARD_SIDE + 6, palette.wood, { thickness: 2 });
  for (let panel = 0; panel < PANEL_COUNT; panel++) {
    const { x, y } = centreOf(board, panel);
    g.sprite('pad', x, y, { frame: panels.isDown(panel) ? 1 : 0 });
    g.tapTarget({ x: x - PITCH / 2, y: y - PITCH / 2, width: PITCH, height: PITCH });
  }
  notes.forEach((note, index) => {
    if (now < note.ms - approachMs || now > endOf(note) + WINDOWS.good + BURST_MS) return;
    const { head, tail } = note;
    const centre = centreOf(board, note.panel);
    const isChord = notes[index - 1]?.ms === note.ms || notes[index + 1]?.ms === note.ms;
    if (!head || now < head.at)
      drawApproach(g, centre, note, note.holdMs ? 2 : Number(isChord), now, approachMs);
    else if (note.holdMs && (!tail || now < tail.at)) drawHold(g, centre, note, now);
    if (head) drawBurst(g, centre, head, now);
    if (tail && tail !== head) drawBurst(g, centre, tail, now);
  });
  if (viewport.isTouch) return;
  for (let panel = 0; panel < PANEL_COUNT; panel++) {
    const { x, y } = centreOf(board, panel);
    g.text(g.binding(actionOf(panel)), x - HALF + 5, y - HALF + 2, { color: palette.lilac, shadow });
  }
}

function drawApproach(
  g: Graphics,
  { x, y }: Point,
  note: JudgedNote,
  frame: number,
  now: number,
  approachMs: number,
): void {
  const grown = Math.min(1, 1 - (note.ms - now) / approachMs);
  const alpha = Math.min(grown * 6, 1 - (0.8 * Math.max(0, now - note.ms)) / WINDOWS.good);
  const tint = LIGHTS[frame];
  const isDue = Math.abs(now - note.ms) <= WINDOWS.perfect;
  g.rect(x - HALF, y - HALF, HALF * 2, HALF * 2, tint, { alpha: 0.3 * alpha * grown * grown * grown });
  g.sprite('ring', x, y, { tint: isDue ? palette.white : tint, alpha: alpha * (0.35 + 0.65 * grown) });
  g.sprite('lantern', x, y, { frame, scale: 0.08 + 0.92 * grown, alpha });
  // The bar tells a hold from a tap without the help of colour.
  if (note.holdMs) g.rect(x - 22 * grown, y - 4 * grown, 44 * grown, 8 * grown, palette.pine, { alpha });
}

function drawHold(g: Graphics, { x, y }: Point, note: JudgedNote, now: number): void {
  const left = clamp((endOf(note) - now) / note.holdMs!, 0, 1);
  const level = HALF * 2 * (1 - left);
  g.rect(x - HALF, y + HALF - level, HALF * 2, level, palette.green, { alpha: 0.5 });
  g.sprite('glow', x, y, { tint: palette.lime, scale: 2, glow: true, alpha: 0.6 });
  g.sprite('lantern', x, y, { frame: 2, scale: 0.75 });
  g.rect(x - 17, y - 3, 34 * left, 6, palette.pine);
  for (let pip = 0; pip < left * HOLD_PIPS; pip++) {
    const angle = -90 - (pip * 360) / HOLD_PIPS;
    g.rect(x + cos(angle) * 35 - 2, y + sin(angle) * 35 - 2, 4, 4, palette.white);
  }
}

function drawBurst(g: Graphics, { x, y }: Point, { grade, at, error = 0 }: Verdict, now: number): void {
  const age = (now - at) / BURST_MS;
  if (age < 0 || age > 1) return;
  const { label, color: tint } = GRADE_LOOKS[grade];
  const spread = g.reducedMotion ? 0.5 : ease.out(age);
  const alpha = 1 - age;
  if (grade !== 'miss') {
    g.sprite('glow', x, y, { tint, scale: 2.2, glow: true, alpha: alpha * alpha });
    g.sprite('ring', x, y, { tint, scale: 1 + 0.2 * spread, glow: true, alpha: alpha * alpha });
    const sparks = grade === 'perfect' ? 10 : 5;
    for (let spark = 0; spark < sparks; spark++) {
      const angle = (spark * 360) / sparks + at;
      const reach = 22 + (spark % 2 ? 18 : 28) * spread;
      g.sprite('spark', x + cos(angle) * reach, y + sin(angle) * reach, { tint, scale: 1.3 * alpha });
    }
  }
  const style = { align: 'center', shadow, alpha: Math.min(1, alpha * 3) } as const;
  const isOff = grade !== 'perfect' && error !== 0;
  const top = y - 10 - 6 * spread;
  // The words may lie over a lantern that is being held.
  g.rect(x - 32, top, 64, isOff ? 34 : 18, palette.ink, { alpha: 0.7 * style.alpha });
  g.text(label, x, top, { ...style, color: tint });
  if (isOff)
    g.text(error < 0 ? EARLY : LATE, x, top + 15, {
      ...style,
      color: error < 0 ? palette.foam : palette.peach,
    });
}
