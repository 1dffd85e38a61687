// Life, score, the chain, a boss's bar, the friend's keys, and whatever the timeline has to say.

import { clamp, defineWords, type Graphics, sin } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { CHAIN_FRAMES, type Combat } from './combat.ts';
import { type Director, WARNING_FRAMES } from './director.ts';
import { POWER_FRAMES } from './items.ts';
import { centred } from './lettering.ts';
import { HINT_ACTIONS } from './stage.ts';
import { type Boat, BOAT_LOOKS, FULL_LIFE, SKY_HEIGHT, type World } from './world.ts';

const BOSS_BAR = 220;
const GREAT_CHAIN = 8;

const words = defineWords({
  join: '2P: press {join} to join',
  friend: '2P: {steer} + {confirm}  ({join} leaves)',
});

function drawBar(g: Graphics, x: number, y: number, width: number, share: number, color: number): void {
  g.rect(x - 1, y - 1, width + 2, 6, palette.ink);
  g.rect(x, y, Math.ceil(width * clamp(share, 0, 1)), 4, color);
}

function drawStatus(g: Graphics, world: World): void {
  const { flags, power } = world;
  g.nineSlice('panel', 4, 4, 100, 28, 0.9);
  for (let heart = 0; heart < FULL_LIFE; heart++) {
    const scale = flags.life === 1 && heart === 0 ? 1.15 + 0.15 * sin(g.time * 14) : 1;
    g.sprite('life', 22 + heart * 16, 18, { frame: heart < flags.life ? 0 : 1, scale });
  }
  const style = centred(world);
  const width = style.size * 3.5 + 28;
  g.nineSlice('panel', g.width - 4 - width, 4, width, style.size + 12, 0.9);
  g.text(`${flags.score}`.padStart(7, '0'), g.width - 4 - width / 2, 9, style);
  if (power === 0) return;
  g.sprite('star', 14, 42);
  drawBar(g, 26, 40, 74, power / POWER_FRAMES, palette.gold);
}

/** On the left, because the explosions that it counts are mostly on the right. */
function drawChain(g: Graphics, world: World, { chain, chainTime }: Combat): void {
  if (chain < 2) return;
  const hop = Math.max(0, chainTime - CHAIN_FRAMES + 5);
  const color = chain >= GREAT_CHAIN ? palette.gold : palette.white;
  const style = { ...centred(world), color };
  g.text(`${chain}`, 44, SKY_HEIGHT - hop, { ...style, align: 'right', size: 32 });
  g.text('CHAIN', 50, SKY_HEIGHT + 31 - style.size, { ...style, align: 'left' });
  drawBar(g, 10, SKY_HEIGHT + 40, 80, chainTime / CHAIN_FRAMES, color);
}

/** Returns whether there is a boss. */
function drawBossBar(g: Graphics, world: World, { objects }: Director): boolean {
  const { enemies } = world;
  for (let i = 0; i < enemies.end; i++) {
    const kind = enemies.alive[i] ? objects.kindOf(enemies, i) : undefined;
    if (!kind?.boss) continue;
    const style = centred(world);
    const left = (g.width - BOSS_BAR) / 2;
    const top = style.size + 14;
    g.nineSlice('panel', left - 12, 4, BOSS_BAR + 24, top + 10, 0.9);
    g.text(kind.boss, g.width / 2, 8, style);
    const color = enemies.stun[i] ? palette.white : palette.red;
    drawBar(g, left, top, BOSS_BAR, enemies.life[i] / kind.life, color);
    for (const { below } of kind.phases)
      g.rect(left + Math.round(BOSS_BAR * below), top - 1, 1, 6, palette.sand);
    return true;
  }
  return false;
}

/** How a friend joins and then plays. A device that nobody could join on shows nothing. */
function drawInvitation(g: Graphics, world: World): void {
  const join = g.binding('join', 2);
  if (!join) return;
  const isIn = world.boats.length > 1;
  const steer = ['up', 'left', 'down', 'right'].map((action) => g.binding(action, 2)).join('');
  const text = world.localize(isIn ? words.friend : words.join, {
    join,
    steer,
    confirm: g.binding('confirm', 2),
  });
  const style = { ...centred(world), color: isIn ? BOAT_LOOKS[1].color : palette.silver };
  const width = Math.round(g.measure(text, style).width) + 24;
  g.nineSlice('panel', Math.round((g.width - width) / 2), 4, width, style.size + 12, 0.75);
  g.text(text, g.width / 2, 9, style);
}

/** Player 1's is above the boat and the friend's below, so that side by side neither hides the other. */
export function drawNameTag(g: Graphics, world: World, { index }: Boat): void {
  const { ship } = world;
  const behind = world.hitStop > 0 ? 0 : 1 - g.between;
  const style = { ...centred(world), color: BOAT_LOOKS[index].color };
  const x = ship.x[index] - ship.vx[index] * behind;
  const y = ship.y[index] - ship.vy[index] * behind + (index === 0 ? -20 - style.size : 14);
  g.text(`${index + 1}P`, x, Math.min(y, g.height - style.size), style);
}

function drawHint(g: Graphics, world: World, { hint, touchHint }: Director): void {
  if (!hint) return;
  const keys = Object.fromEntries(HINT_ACTIONS.map((action) => [action, g.binding(action)]));
  const text = world.localize((world.viewport.isTouch && touchHint) || hint, keys);
  const style = { ...centred(world), width: g.width - 64 };
  const { width, height } = g.measure(text, style);
  const left = Math.round((g.width - width) / 2) - 14;
  g.nineSlice('panel', left, g.height - height - 18, width + 28, height + 12, 0.9);
  g.text(text, g.width / 2, g.height - height - 11, style);
  g.announce(text);
}

/** Below the chain's count, and above the touch controls. */
function drawWarning(g: Graphics, world: World, { warning, warningTime }: Director): void {
  if (warningTime === 0) return;
  const alpha = Math.min(1, warningTime / 15, (WARNING_FRAMES - warningTime) / 8);
  g.rect(0, 102, g.width, 44, palette.wine, { alpha: alpha * (0.65 + 0.15 * sin(g.time * 10)) });
  g.text(warning, g.width / 2, 104, { ...centred(world), size: 32, alpha });
  g.announce(warning);
}

export function drawHud(
  g: Graphics,
  world: World,
  combat: Combat,
  director: Director,
  isUnderBanner: boolean,
): void {
  const { life, won } = world.flags;
  drawStatus(g, world);
  if (!drawBossBar(g, world, director) && life > 0 && !won) drawInvitation(g, world);
  if (isUnderBanner) return;
  drawChain(g, world, combat);
  if (life === 0) return;
  drawHint(g, world, director);
  drawWarning(g, world, director);
}
