// The map, with everyone on it drawn from the back to the front.

import { type Color, ease, type Graphics, type Point, type Scripts, sin } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import type { Actor } from './actor.ts';
import { DIRECTIONS } from './grid.ts';
import type { Field } from './context.ts';
import type { World } from './world.ts';

/** An actor, with the width and height of its place in tiles. */
type Figure = { actor: Actor; width: number; height: number; isUsed: boolean };

const SHEET_COLUMNS = 4;
const EMOTE_POP_FRAMES = 10;
const HAZE_BAND = 6;

function walkingFrame({ facing, stepLeft, pace, stepsTaken }: Actor): number {
  const isStriding = stepLeft > pace * 0.3;
  return DIRECTIONS.indexOf(facing) * SHEET_COLUMNS + (stepsTaken % 2) * 2 + Number(isStriding);
}

function feetOf(g: Graphics, { actor: { at, before }, width }: Figure, size: number): Point {
  return { x: (g.smooth(before.x, at.x) + width / 2) * size, y: (g.smooth(before.y, at.y) + 1) * size };
}

function drawFigure(g: Graphics, figure: Figure, size: number): void {
  const { sprite, look, facing } = figure.actor;
  const { x, y } = feetOf(g, figure, size);
  if (look === 'thing') return g.sprite(sprite, x, y, { originY: 1, frame: Number(figure.isUsed) });
  g.rect(x - 9, y - 5, 18, 3, palette.ink, { alpha: 0.18 });
  g.rect(x - 6, y - 6, 12, 5, palette.ink, { alpha: 0.18 });
  if (look === 'person') g.sprite(sprite, x, y - 2, { originY: 1, frame: walkingFrame(figure.actor) });
  else g.sprite(sprite, x, y - 1, { originY: 1, flipX: facing === 'right' });
}

function drawEmote(g: Graphics, figure: Figure, size: number): void {
  const { emote } = figure.actor;
  if (!emote) return;
  const { x, y } = feetOf(g, figure, size);
  const rise = 10 * ease.overshoot(Math.min(1, emote.age / EMOTE_POP_FRAMES));
  g.sprite('emotes', x, y - figure.height * size - 10 - rise, { frame: emote.picture });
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
  { stage }: Field,
  world: World,
  scripts: Scripts,
  destination?: Point,
): void {
  const { map, camera, party } = world;
  const size = map.tileWidth;
  const members = party.hero.isShown === false ? [] : [...party.companions, party.hero];
  const figures: Figure[] = [
    ...world.placed.filter(world.isVisible).map(({ name, event, actor, home }) => ({
      ...home,
      actor: actor!,
      // A chest's lid is up from the first line of its script.
      isUsed: scripts.isDone(name) || (event.once && scripts.running === name),
    })),
    ...members.map((actor) => ({ actor, width: 1, height: 1, isUsed: false })),
  ].toSorted((a, b) => a.actor.at.y - b.actor.at.y);

  g.clear(palette.ink);
  map.draw(g, camera, 'below');
  g.camera(camera);
  if (destination) {
    const { x, y } = destination;
    g.rect(x * size + 3, y * size + 3, size - 6, size - 6, palette.white, { thickness: 2, alpha: 0.6 });
  }
  for (const figure of figures) drawFigure(g, figure, size);
  g.keepClear({
    x: party.hero.at.x * size,
    y: (party.hero.at.y - 0.5) * size,
    width: size,
    height: 1.5 * size,
  });
  map.draw(g, camera, 'above');
  g.camera(camera);
  for (const figure of figures) drawEmote(g, figure, size);
  g.hud();
  const { haze } = stage;
  if (haze && scripts.holds(haze.if)) drawHaze(g, haze.color as Color, haze.alpha, camera.y);
}
