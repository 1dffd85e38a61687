// The backdrop, the fighters, and the labels and effects over them.

import { clamp, ease, type Graphics, sin } from 'gameflag';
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

/** Its health and, if it has namesakes, its letter. */
function drawFoeBar(g: Graphics, scene: Scene, foe: Foe): void {
  const { context } = scene;
  const { colors } = context.tables.look;
  const { x, y } = spotOf(scene, foe);
  const width = Math.round(areaOf(scene, foe).width * 0.6);
  const left = Math.round(x - width / 2);
  const share = foe.vitals.health / mostHealth(context, foe.vitals);
  drawBar(g, colors, { x: left, y: y + 4, width, height: 3 }, share, colors.bad);
  if (foe.letter)
    g.text(foe.letter, left - 3, y - 2, { align: 'right', color: colors.text, shadow: colors.background });
}

/** A plate at its feet names each status in turn, and a dot for each says how many there are. */
function drawStatuses(g: Graphics, scene: Scene, who: Combatant): void {
  const { frame, tables } = scene.context;
  const { colors } = tables.look;
  const statuses = statusesOf(scene.context, who.vitals).map((key) => tables.statuses[key]);
  if (statuses.length === 0) return;
  const { x, y, room } = spotOf(scene, who);
  const { name, color = colors.hint } = statuses[Math.floor(frame() / STATUS_FRAMES) % statuses.length];
  const width = Math.min(room - 6, g.measure(name).width);
  const left = Math.round(x - width / 2);
  const top = y - (who.side === 'party' ? 8 : 17);
  g.rect(left - 2, top, width + 4, 16, colors.background, { alpha: 0.8 });
  drawFitted(g, name, left, top - 1, width, { color });
  if (statuses.length > 1)
    statuses.forEach((status, at) => g.rect(left - 2 + at * 6, top - 5, 4, 4, status.color ?? colors.hint));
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
  const size = mark.isNumber ? 32 : 16;
  const half = g.measure(mark.text, { size }).width / 2;
  g.text(
    mark.text,
    clamp(centre, half, g.width - half),
    Math.round(middle - 4 - size / 2 - rise - (mark.line > 0 ? 6 : 0) - mark.line * 16),
    {
      size,
      align: 'center',
      color: mark.color,
      shadow: scene.context.tables.look.colors.background,
      alpha: Math.min(1, (MARK_FRAMES - age) / 10),
    },
  );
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
