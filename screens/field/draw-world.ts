// The map, with everyone on it drawn from the back to the front.

import { type Color, ease, type Graphics, type Point, type Scripts, sin } from 'gameflag';
import type { Colors } from '../_shared/colors.ts';
import { type Actor, CHANGE_FRAMES } from './actor.ts';
import { DIRECTIONS } from './grid.ts';
import type { Field } from './context.ts';
import type { World } from './world.ts';

/** An actor, with the width and height of its place in tiles. */
type Figure = { actor: Actor; width: number; height: number; isUsed: boolean };

const SHEET_COLUMNS = 4;
const EMOTE_POP_FRAMES = 10;
const HAZE_BAND = 6;
/** On a tile of the usual size, a shadow is these strips: half their width, how far up they start, and their height. */
const SHADOW = [
  [9, 5, 3],
  [6, 6, 5],
];
const USUAL_TILE = 32;

function walkingFrame({ facing, stepLeft, pace, stepsTaken }: Actor): number {
  const isStriding = stepLeft > pace * 0.3;
  return DIRECTIONS.indexOf(facing) * SHEET_COLUMNS + (stepsTaken % 2) * 2 + Number(isStriding);
}

function feetOf(g: Graphics, { actor: { at, before }, width }: Figure, size: number): Point {
  return { x: (g.smooth(before.x, at.x) + width / 2) * size, y: (g.smooth(before.y, at.y) + 1) * size };
}

function drawFigure(g: Graphics, figure: Figure, size: number, shade: Color): void {
  const { sprite, look, facing } = figure.actor;
  const { x, y } = feetOf(g, figure, size);
  if (look === 'thing') return g.sprite(sprite, x, y, { originY: 1, frame: Number(figure.isUsed) });
  const scaled = (pixels: number): number => Math.round((pixels * size) / USUAL_TILE);
  for (const [half, up, height] of SHADOW)
    g.rect(x - scaled(half), y - scaled(up), 2 * scaled(half), scaled(height), shade, { alpha: 0.18 });
  if (look === 'person')
    g.sprite(sprite, x, y - scaled(2), { originY: 1, frame: walkingFrame(figure.actor) });
  else g.sprite(sprite, x, y - scaled(1), { originY: 1, flipX: facing === 'right' });
}

function drawEmote(g: Graphics, figure: Figure, size: number): void {
  const { emote } = figure.actor;
  if (!emote) return;
  const { x, y } = feetOf(g, figure, size);
  const rise = 10 * ease.overshoot(Math.min(1, emote.age / EMOTE_POP_FRAMES));
  g.sprite('emotes', x, y - figure.height * size - 10 - rise, { frame: emote.picture });
}

function drawChange(g: Graphics, figure: Figure, size: number, colors: Colors): void {
  if (!figure.actor.change) return;
  const { amount, age } = figure.actor.change;
  const { x, y } = feetOf(g, figure, size);
  const color = amount > 0 ? colors.good : colors.bad;
  const top = y - 1.25 * size - 20 - Math.round((10 * age) / CHANGE_FRAMES);
  const text = amount > 0 ? `+${amount}` : `${amount}`;
  const { width, height } = g.measure(text);
  g.rect(x - width / 2 - 3, top - 1, width + 6, height, colors.shade, { alpha: 0.8 });
  g.text(text, x, top, { color, align: 'center' });
}

/** Thin bands whose thickness follows two slow waves, so that it rolls without needing a picture. */
function drawHaze(g: Graphics, color: Color, alpha: number, scroll: number): void {
  const time = g.reducedMotion ? 0 : g.time;
  for (let y = 0; y < g.height; y += HAZE_BAND) {
    const swell = sin((y + scroll) * 1.3 + time * 0.5) + sin((y + scroll) * 0.7 - time * 0.3);
    g.rect(0, y, g.width, HAZE_BAND, color, { alpha: alpha * (1 + 0.2 * swell) });
  }
}

export function drawWorld(
  g: Graphics,
  { stage, tables }: Field,
  world: World,
  scripts: Scripts,
  destination?: Point,
): void {
  const { map, camera, party } = world;
  const { colors } = tables.look;
  const size = map.tileWidth;
  const members = party.hero.isShown === false ? [] : [...party.companions.toReversed(), party.hero];
  const figures: Figure[] = [
    ...world.placed.filter(world.isVisible).map(({ name, event, actor, home }) => ({
      ...home,
      actor: actor!,
      // A chest's lid is up from the first line of its script.
      isUsed: scripts.isDone(name) || (event.once && scripts.running === name),
    })),
    ...members.map((actor) => ({ actor, width: 1, height: 1, isUsed: false })),
  ].toSorted((a, b) => a.actor.at.y - b.actor.at.y);

  g.clear(colors.shade);
  map.draw(g, camera, 'below');
  g.camera(camera);
  if (destination) {
    const { x, y } = destination;
    g.rect(x * size + 3, y * size + 3, size - 6, size - 6, colors.text, { thickness: 2, alpha: 0.6 });
  }
  for (const figure of figures) drawFigure(g, figure, size, colors.shade);
  g.keepClear({
    x: party.hero.at.x * size,
    y: (party.hero.at.y - 0.5) * size,
    width: size,
    height: 1.5 * size,
  });
  map.draw(g, camera, 'above');
  g.camera(camera);
  for (const figure of figures) drawEmote(g, figure, size);
  for (const figure of figures) drawChange(g, figure, size, colors);
  g.hud();
  const { haze } = stage;
  if (haze && scripts.holds(haze.if)) drawHaze(g, haze.color as Color, haze.alpha, camera.y);
}
