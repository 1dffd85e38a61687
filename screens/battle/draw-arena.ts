// The backdrop, the fighters, and the labels and effects over them.

import { clamp, type Color, ease, type Graphics, type Point, sin, type Text } from 'gameflag';
import { drawFitted } from '../_shared/fitted-text.ts';
import { drawBar } from '../_shared/gauges.ts';
import { mostHealth } from '../_shared/rpg/stats.ts';
import { statusesOf } from '../_shared/rpg/statuses.ts';
import { type Combatant, type Foe, isStanding } from './core/fight.ts';
import { areaOf, AT_REST, type Mark, type Scene, spotOf } from './scene.ts';

export const MARK_FRAMES = 48;
const EFFECT = { pictures: 5, ticks: 4 };
const HURT_FRAMES = 14;
const ENTRANCE = { frames: 26, pixels: 260 };
const PICTURE = { attack: 2, down: 3 };
/** A fighter with several statuses shows each for this long. */
const STATUS_FRAMES = 70;

type Plate = Point & { color: Color; alpha?: number; room?: number };

function drawFighter(g: Graphics, scene: Scene, who: Combatant): void {
  const { frame, tables } = scene.context;
  const { forward, alpha, hurtAt, isStriking } = scene.poses.get(who) ?? AT_REST;
  if (alpha === 0) return;
  const { x: home, y, scale } = spotOf(scene, who);
  const hurt = clamp(1 - (frame() - hurtAt) / HURT_FRAMES, 0, 1);
  const toCome = 1 - ease.out(Math.min(1, frame() / ENTRANCE.frames));
  const ahead = forward - (g.reducedMotion ? 0 : hurt * 10 + toCome * ENTRANCE.pixels);
  const x = Math.round(home + (who.side === 'party' ? -ahead : ahead));
  const isStill = statusesOf(scene.context, who.vitals).some((key) => tables.statuses[key].losesTurn === 1);
  const idle = isStill ? 0 : Math.floor(frame() / 24) % 2;
  const [sprite, picture] =
    who.side === 'party'
      ? [
          who.vitals.row.sprite,
          { frame: isStanding(who) ? (isStriking ? PICTURE.attack : idle) : PICTURE.down },
        ]
      : [who.manner.sprite, { tint: who.manner.tint, time: isStill ? 0 : g.time + home }];
  g.sprite(sprite, x, y, { ...picture, scale, originY: 1, alpha });
  const menace = who.side === 'monsters' && who.windingUp ? 0.35 + 0.3 * sin(g.time * 6) : 0;
  const shine = g.reducedMotion ? 0 : Math.max(hurt, menace) * alpha;
  if (shine > 0) g.sprite(sprite, x, y, { ...picture, scale, originY: 1, alpha: shine, glow: true });
  if (who.side === 'party' && who.isGuarding)
    g.circle(x, y - 28, 34, tables.look.colors.points, { thickness: 2, alpha: 0.7 });
}

/** Words on a dark ground, so that they can be read over any picture. `x` is their middle. */
function drawPlate(g: Graphics, { context }: Scene, text: Text, plate: Plate): void {
  const { x, y, color, alpha = 1, room = g.width } = plate;
  const width = Math.min(room - 6, g.measure(text).width);
  const left = Math.round(clamp(x - width / 2, 2, g.width - width - 2));
  g.rect(left - 2, y + 1, width + 4, 16, context.tables.look.colors.background, { alpha: 0.8 * alpha });
  drawFitted(g, text, left, y, width, { color, alpha });
}

/** Its health and, if it has namesakes, its letter. */
function drawFoeBar(g: Graphics, scene: Scene, foe: Foe): void {
  const { context } = scene;
  const { colors } = context.tables.look;
  const { x, y } = spotOf(scene, foe);
  const width = Math.round(areaOf(scene, foe).width * 0.6);
  const left = Math.round(x - width / 2);
  const share = foe.vitals.health / mostHealth(context, foe.vitals);
  drawBar(g, colors, { x: left, y: y + 4, width, height: 3 }, share, colors.bad);
  if (foe.letter) drawPlate(g, scene, foe.letter, { x: left - 8, y: y - 2, color: colors.text });
}

/** A plate at its feet names each status in turn, and a dot for each says how many there are. */
function drawStatuses(g: Graphics, scene: Scene, who: Combatant): void {
  const { frame, tables } = scene.context;
  const { colors } = tables.look;
  const statuses = statusesOf(scene.context, who.vitals).map((key) => tables.statuses[key]);
  if (statuses.length === 0) return;
  const { x, y, room } = spotOf(scene, who);
  const { name, color = colors.hint } = statuses[Math.floor(frame() / STATUS_FRAMES) % statuses.length];
  drawPlate(g, scene, name, { x, y: y - 18, color, room });
  if (statuses.length === 1) return;
  const left = x - statuses.length * 3;
  g.rect(left - 1, y - 23, statuses.length * 6, 6, colors.background, { alpha: 0.8 });
  statuses.forEach((status, at) => g.rect(left + at * 6, y - 22, 4, 4, status.color ?? colors.hint));
}

function drawMark(g: Graphics, scene: Scene, mark: Mark): void {
  const age = scene.context.frame() - mark.since;
  const { x, y, width, height } = areaOf(scene, mark.over);
  const [centre, middle] = [x + width / 2, y + height / 2];
  if ('sprite' in mark) {
    const frame = Math.floor(age / EFFECT.ticks);
    if (frame < EFFECT.pictures) g.sprite(mark.sprite, centre, middle, { frame, scale: 2 });
    return;
  }
  const rise = 20 * ease.overshoot(Math.min(1, age / 14));
  const top = Math.round(middle - rise - mark.line * 17);
  const { text, color } = mark;
  const alpha = Math.min(1, (MARK_FRAMES - age) / 10);
  const shadow = scene.context.tables.look.colors.background;
  if (mark.isNumber) g.text(text, centre, top - 8, { size: 32, align: 'center', color, shadow, alpha });
  else drawPlate(g, scene, text, { x: centre, y: top - 8, color, alpha });
}

export function drawArena(g: Graphics, scene: Scene, showsParty: boolean): void {
  const { context, fight, pointedAt } = scene;
  const { look } = context.tables;
  const everyone = [...(showsParty ? fight.allies : []), ...fight.foes];
  g.clear(look.colors.background);
  // Once unshaken too, so that a jolt never bares the edge of the screen.
  g.sprite(context.stage.backdrop, g.width / 2, 0, { originY: 0 });
  g.camera(scene.camera);
  g.sprite(context.stage.backdrop, g.width / 2, 0, { originY: 0 });
  for (const who of everyone.toSorted((a, b) => spotOf(scene, a).y - spotOf(scene, b).y))
    drawFighter(g, scene, who);
  for (const who of context.frame() < ENTRANCE.frames ? [] : everyone.filter(isStanding)) {
    if (who.side === 'monsters') drawFoeBar(g, scene, who);
    drawStatuses(g, scene, who);
  }
  for (const mark of scene.marks) if (everyone.includes(mark.over)) drawMark(g, scene, mark);
  if (pointedAt && everyone.includes(pointedAt)) {
    const { x, y, width, height } = areaOf(scene, pointedAt);
    g.rect(x, y, width, height, look.colors.accent, { thickness: 1, alpha: 0.8 });
    if (look.box.cursor) g.sprite(look.box.cursor, x + width / 2, y - 6, { rotation: 90, scale: 2 });
  }
  g.hud();
}
