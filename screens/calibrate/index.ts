// Measures how far the player's taps trail the sound, and keeps that as `songDelay`. Nothing on it moves
// with the clicks, or the player would follow their eyes and not their ears.

import {
  createButtons,
  createKeyRepeat,
  defineScreen,
  defineWords,
  type Graphics,
  stateMachine,
  type StateMachine,
} from 'gameflag';
import { boxAssets } from '../_shared/box-style.ts';
import { songDelay } from '../_shared/festival.ts';
import { createPrompts, type Prompts } from '../_shared/prompts.ts';
import { drawQuay, quayAssets } from '../_shared/quay.ts';
import { drawAdvice, drawAnswer, drawCard, drawDelayMark, drawProgress, layoutOf } from './card.ts';
import { CLICKS, delayOf, offsetOf } from './delay.ts';

const LEAD_IN_MS = 2000;
const END_MS = CLICKS.first + CLICKS.count * CLICKS.gap;
/** A player who taps on past the last click must not dismiss the answer. */
const LOCK_FRAMES = 60;
const STEP_MS = 5;

const ADVICE = defineWords({
  tap: 'Listen, and tap on every click.\nTrust your ears, not your eyes.',
  tapCard: 'Tap this card on every click.\nTrust your ears, not your eyes.',
  measured: 'This is your delay.\nEvery song will allow for it.',
  unchanged: 'Too few steady taps to tell.\nYour delay stays as it was.',
  setByHand: 'You have set your delay by hand.\nEvery song will allow for it.',
});

export default defineScreen({
  upright: true,
  touchControls: false,
  saves: false,
  flags: { songDelay },
  actions: { again: ['KeyR', 'Pad2'] },
  actionNames: { again: 'Calibrate again' },
  assets: { ...quayAssets, ...boxAssets, clicks: 'sound/clicks.ogg' },

  main(context) {
    const { flags, input, viewport, song: playSong, sound, jump, back } = context;
    const song = playSong('clicks', LEAD_IN_MS);
    const storedDelay = flags.songDelay;
    const offsets: number[] = [];
    const nudges = createKeyRepeat(input, ['left', 'right']);
    const nudgeButtons = createButtons(context, () => {
      const { less, more } = layoutOf(viewport);
      return [
        { id: -1, area: less },
        { id: 1, area: more },
      ];
    });
    const cancel = defineWords('Back');
    const forKeys = createPrompts(context, { confirm: defineWords('Tap'), cancel });
    // A button to tap on would draw the finger to the side of Back.
    const forFingers = createPrompts(context, { cancel });
    const whileTapping = (): Prompts<string> => (viewport.isTouch ? forFingers : forKeys);
    const afterwards = createPrompts(
      context,
      defineWords({
        confirm: 'Done',
        again: 'Try again',
      }),
    );
    let isMeasured = false;
    let tappedAt = -Infinity;

    const tapping = {
      update(): void {
        if (whileTapping().update() === 'cancel') return back({ fade: true });
        const fingers = input.pointers.flatMap((pointer, finger) => (pointer.pressed ? finger : []));
        for (const button of input.pressed('confirm') ? ['confirm', ...fingers] : fingers) {
          const offset = offsetOf(song.timeOf(button));
          if (offset !== undefined) offsets.push(offset);
          tappedAt = scenes.frame;
        }
        if (song.position() > END_MS) scenes.change('answer');
      },
      draw(g: Graphics): void {
        const layout = layoutOf(viewport);
        drawAdvice(g, layout, viewport.isTouch ? ADVICE.tapCard : ADVICE.tap);
        drawDelayMark(g, layout, flags.songDelay);
        drawProgress(g, context.localize, layout, {
          share: Math.max(0, song.shownPosition(g)) / END_MS,
          flash: Math.max(0, 1 - (scenes.frame - tappedAt) / 15),
          storedDelay,
        });
        whileTapping().draw(g);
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
        const clicked = nudgeButtons.update() ?? 0;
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
        const layout = layoutOf(viewport);
        const ifUnmeasured = flags.songDelay === storedDelay ? ADVICE.unchanged : ADVICE.setByHand;
        drawAdvice(g, layout, isMeasured ? ADVICE.measured : ifUnmeasured);
        drawDelayMark(g, layout, flags.songDelay);
        drawAnswer(g, context.localize, layout, flags.songDelay, storedDelay);
        nudgeButtons.draw(g);
        if (scenes.frame >= LOCK_FRAMES) afterwards.draw(g);
      },
    };

    const scenes: StateMachine<'tapping' | 'answer'> = stateMachine({ tapping, answer });
    return {
      update: scenes.update,
      draw(g) {
        drawQuay(g, 0);
        drawCard(g, layoutOf(viewport), offsets);
        scenes.draw(g);
      },
    };
  },
});
