// Measures how far the player's taps trail the sound, and keeps that as `songDelay`. Nothing on it moves
// with the clicks, or the player would follow their eyes and not their ears.

import {
  contains,
  createKeyRepeat,
  defineScreen,
  type Graphics,
  stateMachine,
  type StateMachine,
  type Text,
} from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { DELAY_RANGE, signedMs, songDelay } from '../_shared/festival.ts';
import { palette } from '../_shared/palette.ts';
import { createPrompts } from '../_shared/prompts.ts';
import { drawQuay, quayAssets } from '../_shared/quay.ts';
import { CLICKS, delayOf, offsetOf } from './delay.ts';

const LEAD_IN_MS = 2000;
const END_MS = CLICKS.first + CLICKS.count * CLICKS.gap;
/** A player who taps on past the last click must not dismiss the answer. */
const LOCK_FRAMES = 60;
const STEP_MS = 5;
const SCALE = { x: 140, y: 214, width: 360 };
const LESS = { x: 150, y: 252, width: 64, height: 44 };
const MORE = { ...LESS, x: 426 };
const CENTRED = { align: 'center', shadow: palette.ink } as const;

export default defineScreen({
  touchControls: false,
  saves: false,
  flags: { songDelay },
  actions: { again: ['KeyR', 'Pad2'] },
  actionNames: { again: { en: 'Calibrate again', ja: 'タイミング再測定' } },
  assets: { ...quayAssets, ...boxAssets, clicks: 'sound/clicks.ogg' },

  main(context) {
    const { flags, input, song: playSong, sound, jump, back } = context;
    const song = playSong('clicks', LEAD_IN_MS);
    const offsets: number[] = [];
    const nudges = createKeyRepeat(input, ['left', 'right']);
    const whileTapping = createPrompts(context, {
      confirm: { en: 'Tap', ja: 'たたく' },
      cancel: { en: 'Back', ja: 'もどる' },
    });
    const afterwards = createPrompts(context, {
      confirm: { en: 'Done', ja: 'おわる' },
      again: { en: 'Try again', ja: 'もう一度' },
    });
    let isMeasured = false;
    let tappedAt = -Infinity;

    const tapping = {
      update(): void {
        if (whileTapping.update() === 'cancel') return back({ fade: true });
        const fingers = input.pointers.flatMap((pointer, finger) => (pointer.pressed ? finger : []));
        for (const button of input.pressed('confirm') ? ['confirm', ...fingers] : fingers) {
          const offset = offsetOf(song.timeOf(button));
          if (offset !== undefined) offsets.push(offset);
          tappedAt = scenes.frame;
        }
        if (song.position() > END_MS) scenes.change('answer');
      },
      draw(g: Graphics): void {
        drawAdvice(g, {
          en: 'Listen, and tap on every click.\nTrust your ears, not your eyes.',
          ja: '音をよく聞いて、クリック音にあわせて\nたたいてください。',
        });
        const alpha = Math.max(0, 1 - (scenes.frame - tappedAt) / 15);
        g.sprite('glow', 320, 266, { tint: palette.orange, scale: 1.6, glow: true, alpha });
        g.sprite('lamp', 320, 266, { frame: 0, scale: 2 });
        g.rect(SCALE.x, 294, SCALE.width, 3, palette.storm);
        g.rect(SCALE.x, 294, (SCALE.width * Math.max(0, song.shownPosition(g))) / END_MS, 3, palette.gold);
        whileTapping.draw(g);
      },
    };

    const answer = {
      enter(): void {
        song.finish();
        const delay = delayOf(offsets);
        isMeasured = delay !== undefined;
        flags.songDelay = delay ?? flags.songDelay;
      },
      update(): void {
        if (scenes.frame < LOCK_FRAMES) return;
        const { pointer } = input;
        const clicked = pointer.pressed
          ? Number(contains(MORE, pointer)) - Number(contains(LESS, pointer))
          : 0;
        const step = nudges.step() || clicked;
        flags.songDelay += step * STEP_MS;
        if (step) sound('move');
        const prompt = afterwards.update();
        if (prompt === 'again') jump('calibrate');
        else if (prompt === 'confirm' || input.pressed('cancel')) {
          sound('confirm');
          back({ fade: true });
        }
      },
      draw(g: Graphics): void {
        drawAdvice(
          g,
          isMeasured
            ? {
                en: 'This is your delay.\nEvery song will allow for it.',
                ja: 'ずれを測定しました。\nすべての曲で補正されます。',
              }
            : {
                en: 'Too few steady taps to tell.\nYour delay stays as it was.',
                ja: 'うまく測定できませんでした。\n設定はそのままです。',
              },
        );
        g.rect(placeOf(flags.songDelay) - 1, SCALE.y - 56, 2, 62, palette.lemon);
        g.text(signedMs(flags.songDelay), 320, 254, { ...CENTRED, size: 32, color: palette.lemon });
        g.announce(signedMs(flags.songDelay));
        for (const area of [LESS, MORE]) {
          g.rect(area.x, area.y, area.width, area.height, palette.deep);
          g.text(area === LESS ? '−' : '+', area.x + area.width / 2, area.y + 4, { ...CENTRED, size: 32 });
        }
        if (scenes.frame >= LOCK_FRAMES) afterwards.draw(g);
      },
    };

    const scenes: StateMachine<'tapping' | 'answer'> = stateMachine({ tapping, answer });
    return {
      update: scenes.update,
      draw(g) {
        drawQuay(g, 0);
        g.nineSlice('panel', 110, 44, 420, 270);
        g.text({ en: 'Calibrate', ja: 'タイミング調整' }, 320, 56, {
          ...CENTRED,
          size: 32,
          color: palette.gold,
        });
        drawScale(g, offsets);
        scenes.draw(g);
      },
    };
  },
});

function placeOf(offset: number): number {
  return Math.round(
    SCALE.x + (SCALE.width * (offset - DELAY_RANGE.min)) / (DELAY_RANGE.max - DELAY_RANGE.min),
  );
}

function drawAdvice(g: Graphics, advice: Text): void {
  g.text(advice, 320, 104, { ...CENTRED, color: palette.white });
  g.announce(advice);
}

function drawScale(g: Graphics, offsets: readonly number[]): void {
  g.rect(SCALE.x, SCALE.y - 56, SCALE.width, 56, palette.ink);
  for (let ms = DELAY_RANGE.min; ms <= DELAY_RANGE.max; ms += 100) {
    g.rect(placeOf(ms), SCALE.y - 56, 1, 60, ms === 0 ? palette.grey : palette.storm);
    g.text(String(ms), placeOf(ms), SCALE.y + 6, { align: 'center', color: palette.grey });
  }
  offsets.forEach((offset, tap) =>
    g.rect(placeOf(offset) - 2, SCALE.y - 8 - (tap % 20) * 2.4, 4, 4, palette.orange),
  );
}
