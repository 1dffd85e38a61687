// Life, score, the chain, a boss's bar, and whatever the timeline has to say.

import { clamp, type Graphics, sin } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { CHAIN_FRAMES, type Combat } from './combat.ts';
import { type Director, WARNING_FRAMES } from './director.ts';
import { POWER_FRAMES } from './items.ts';
import { HINT_ACTIONS } from './stage.ts';
import { FULL_LIFE, SKY_HEIGHT, type World } from './world.ts';

export const CENTRED = { align: 'center', color: palette.white, shadow: palette.ink } as const;
const BOSS_BAR = 220;
const GREAT_CHAIN = 8;

function drawBar(g: Graphics, x: number, y: number, width: number, share: number, color: number): void {
  g.rect(x - 1, y - 1, width + 2, 6, palette.ink);
  g.rect(x, y, Math.ceil(width * clamp(share, 0, 1)), 4, color);
}

function drawStatus(g: Graphics, { flags, power }: World): void {
  g.nineSlice('panel', 4, 4, 100, 28, 0.9);
  for (let heart = 0; heart < FULL_LIFE; heart++) {
    const scale = flags.life === 1 && heart === 0 ? 1.15 + 0.15 * sin(g.time * 14) : 1;
    g.sprite('life', 22 + heart * 16, 18, { frame: heart < flags.life ? 0 : 1, scale });
  }
  g.nineSlice('panel', g.width - 88, 4, 84, 28, 0.9);
  g.text(`${flags.score}`.padStart(7, '0'), g.width - 46, 9, CENTRED);
  if (power === 0) return;
  g.sprite('star', 14, 42);
  drawBar(g, 26, 40, 74, power / POWER_FRAMES, palette.gold);
}

/** On the left, because the explosions that it counts are mostly on the right. */
function drawChain(g: Graphics, { chain, chainTime }: Combat): void {
  if (chain < 2) return;
  const hop = Math.max(0, chainTime - CHAIN_FRAMES + 5);
  const color = chain >= GREAT_CHAIN ? palette.gold : palette.white;
  g.text(`${chain}`, 44, SKY_HEIGHT - hop, { ...CENTRED, align: 'right', size: 32, color });
  g.text({ en: 'CHAIN', ja: '連鎖' }, 50, SKY_HEIGHT + 15, { ...CENTRED, align: 'left', color });
  drawBar(g, 10, SKY_HEIGHT + 40, 80, chainTime / CHAIN_FRAMES, color);
}

function drawBossBar(g: Graphics, { enemies }: World, { objects }: Director): void {
  for (let i = 0; i < enemies.end; i++) {
    const kind = enemies.alive[i] ? objects.kindOf(enemies, i) : undefined;
    if (!kind?.boss) continue;
    const left = (g.width - BOSS_BAR) / 2;
    g.nineSlice('panel', left - 12, 4, BOSS_BAR + 24, 40, 0.9);
    g.text(kind.boss, g.width / 2, 8, CENTRED);
    drawBar(
      g,
      left,
      30,
      BOSS_BAR,
      enemies.life[i] / kind.life,
      enemies.stun[i] ? palette.white : palette.red,
    );
    for (const { below } of kind.phases) g.rect(left + Math.round(BOSS_BAR * below), 29, 1, 6, palette.sand);
    return;
  }
}

function drawMessages(g: Graphics, { localize }: World, { hint, warning, warningTime }: Director): void {
  if (hint) {
    const text = localize(
      hint,
      Object.fromEntries(HINT_ACTIONS.map((action) => [action, g.binding(action)])),
    );
    const style = { ...CENTRED, width: g.width - 64 };
    const { width, height } = g.measure(text, style);
    g.nineSlice(
      'panel',
      Math.round((g.width - width) / 2) - 14,
      g.height - height - 18,
      width + 28,
      height + 12,
      0.9,
    );
    g.text(text, g.width / 2, g.height - height - 11, style);
    g.announce(text);
  }
  if (warningTime === 0) return;
  const alpha = Math.min(1, warningTime / 15, (WARNING_FRAMES - warningTime) / 8);
  g.rect(0, 76, g.width, 44, palette.wine, { alpha: alpha * (0.65 + 0.15 * sin(g.time * 10)) });
  g.text(warning, g.width / 2, 78, { ...CENTRED, size: 32, alpha });
  g.announce(warning);
}

export function drawHud(g: Graphics, world: World, combat: Combat, director: Director): void {
  drawStatus(g, world);
  drawChain(g, combat);
  drawBossBar(g, world, director);
  if (world.flags.life > 0) drawMessages(g, world, director);
}
