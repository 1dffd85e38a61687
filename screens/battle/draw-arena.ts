// The backdrop, the fighters, and the numbers and effects over them.

import { type Area, clamp, ease, type Graphics, sin } from 'gameflag';
import { USUAL_COLORS } from '../_shared/colors.ts';
import { drawBar } from '../_shared/gauges.ts';
import { palette } from '../_shared/palette.ts';
import { type Ally, type Battle, type Fighter, type Foe, isStanding, type Mark } from './battle.ts';

export const MARK_FRAMES = 48;
const EFFECT = { pictures: 5, ticks: 4 };
const HURT_FRAMES = 14;
const ENTRANCE = { frames: 26, pixels: 260 };
const POSE = { attack: 2, down: 3 };

export function areaOf({ home, height }: Fighter): Area {
  return { x: home().x - height / 2, y: home().y - height, width: height, height };
}

function allyPose(ally: Ally, frame: number): number {
  if (!isStanding(ally)) return POSE.down;
  return ally.isStriking ? POSE.attack : Math.floor(frame / 24) % 2;
}

function drawFoeHealth(g: Graphics, { home, height, vitals }: Foe, x: number): void {
  const width = Math.round(height * 0.6);
  const area = { x: Math.round(x - width / 2), y: home().y + 6, width, height: 3 };
  drawBar(g, USUAL_COLORS, area, vitals.health / vitals.stats.health, palette.coral);
}

function drawFighter(g: Graphics, fighter: Fighter, frame: number): void {
  const { look } = fighter;
  const home = fighter.home();
  const hurt = clamp(1 - (frame - fighter.hurtAt) / HURT_FRAMES, 0, 1);
  const toCome = 1 - ease.out(Math.min(1, frame / ENTRANCE.frames));
  const forward = look.forward - (g.reducedMotion ? 0 : hurt * 10 + toCome * ENTRANCE.pixels);
  const x = Math.round(home.x + (fighter.side === 'party' ? -forward : forward));
  if (look.alpha === 0) return;
  const [sprite, pose] =
    fighter.side === 'party'
      ? [fighter.vitals.row.sprite, { frame: allyPose(fighter, frame) }]
      : [fighter.row.sprite, { tint: fighter.manner.tint, time: fighter.isStunned ? 0 : g.time + home.x }];
  g.sprite(sprite, x, home.y, { ...pose, originY: 1, alpha: look.alpha });
  const menace = fighter.side === 'monsters' && fighter.windingUp ? 0.35 + 0.3 * sin(g.time * 6) : 0;
  const shine = g.reducedMotion ? 0 : Math.max(hurt, menace) * look.alpha;
  if (shine > 0) g.sprite(sprite, x, home.y, { ...pose, originY: 1, alpha: shine, glow: true });
  if (fighter.isGuarding) g.circle(x, home.y - 28, 34, palette.sky, { thickness: 2, alpha: 0.7 });
  if (fighter.side === 'monsters' && isStanding(fighter)) drawFoeHealth(g, fighter, x);
}

function drawMark(g: Graphics, mark: Mark, age: number): void {
  const { height } = mark.over;
  const home = mark.over.home();
  const middle = home.y - height / 2;
  if ('sprite' in mark) {
    const frame = Math.floor(age / EFFECT.ticks);
    if (frame < EFFECT.pictures) g.sprite(mark.sprite, home.x, middle, { frame, scale: 2 });
    return;
  }
  const rise = 28 * ease.overshoot(Math.min(1, age / 14));
  g.text(mark.text, home.x, Math.round(middle - 24 - rise - mark.line * 16), {
    size: mark.line === 0 ? 32 : 16,
    align: 'center',
    color: mark.color,
    shadow: palette.ink,
    alpha: Math.min(1, (MARK_FRAMES - age) / 10),
  });
}

export function drawArena(g: Graphics, battle: Battle): void {
  const { context, allies, foes, pointedAt } = battle;
  const frame = context.frame();
  g.clear(palette.ink);
  // Once unshaken too, so that a jolt never bares the edge of the screen.
  g.sprite(context.stage.backdrop, g.width / 2, 0, { originY: 0 });
  g.camera(battle.camera);
  g.sprite(context.stage.backdrop, g.width / 2, 0, { originY: 0 });
  for (const fighter of [...allies, ...foes].toSorted((a, b) => a.home().y - b.home().y))
    drawFighter(g, fighter, frame);
  for (const mark of battle.marks) drawMark(g, mark, frame - mark.since);
  if (pointedAt) g.sprite('cursor', pointedAt.home().x, areaOf(pointedAt).y - 6, { rotation: 90, scale: 2 });
  g.hud();
}
