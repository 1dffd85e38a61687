// Choosing an isle.

import {
  type BoxContext,
  clamp,
  contains,
  createKeyRepeat,
  type Graphics,
  lerp,
  type ScreenContext,
} from 'gameflag';
import { watchPointer } from '../_shared/pointing.ts';
import { createPrompts } from '../_shared/prompts.ts';
import { type ChartView, EAST_ARROW, isleArea, ISLES_IN_VIEW, WEST_ARROW } from './chart-layout.ts';
import { drawChart } from './draw-chart.ts';
import { chosenIndex, type Isle, isOpen, type Voyage } from './voyage.ts';
import { words } from './words.ts';

/** The share of the way that the marker and the scroll still have to go, covered in each frame. */
const GLIDE = 0.14;
const RATTLE_FRAMES = 16;

export function createChart(
  context: BoxContext & Pick<ScreenContext, 'viewport' | 'checkpoint' | 'jump' | 'openMenu'>,
  voyage: Voyage,
  markerStart: number,
  setSail: (isle: Isle) => void,
): { update(): void; draw(g: Graphics): void } {
  const { input, localize, sound, checkpoint, jump, openMenu } = context;
  const { flags, isles } = voyage;
  const across = createKeyRepeat(input, ['left', 'right']);
  const along = createKeyRepeat(input, ['up', 'down']);
  const pointerStirred = watchPointer(input);
  const prompts = createPrompts(context, {
    confirm: words.setSail,
    cancel: words.title,
    menu: words.saveMenu,
  });
  const furthestScroll = Math.max(0, isles.length - ISLES_IN_VIEW);
  let firstInView = clamp(chosenIndex(voyage) - Math.floor(ISLES_IN_VIEW / 2), 0, furthestScroll);
  const view: ChartView = { scroll: firstInView, marker: markerStart, rattle: 0 };

  // With no label, so that a save made here loads to the chart and does not show the result again.
  checkpoint();

  function moveTo(wanted: number): void {
    const index = clamp(wanted, 0, isles.length - 1);
    if (index === chosenIndex(voyage)) return;
    flags.chosenIsle = isles[index].name;
    firstInView = clamp(firstInView, index - ISLES_IN_VIEW + 1, index);
    sound('move');
    checkpoint();
  }

  function tryToSail(): void {
    const index = chosenIndex(voyage);
    if (isOpen(voyage, index)) {
      sound('confirm');
      setSail(isles[index]);
    } else {
      sound('cancel');
      view.rattle = RATTLE_FRAMES;
    }
  }

  function followPointer(): void {
    const { pointer } = input;
    const pointed = isles.findIndex((_, index) => contains(isleArea(index, firstInView), pointer));
    const pastView = firstInView + ISLES_IN_VIEW;
    if (pointed >= firstInView && pointed < pastView) {
      moveTo(pointed);
      if (pointer.pressed) tryToSail();
    } else if (pointer.pressed) {
      if (firstInView > 0 && contains(WEST_ARROW, pointer)) moveTo(firstInView - 1);
      else if (pastView < isles.length && contains(EAST_ARROW, pointer)) moveTo(pastView);
    }
  }

  return {
    update(): void {
      moveTo(chosenIndex(voyage) + Math.sign(across.step() + along.step()));
      if (pointerStirred()) followPointer();
      const prompt = prompts.update();
      if (prompt === 'confirm') tryToSail();
      else if (prompt === 'menu') openMenu('save');
      else if (prompt === 'cancel') {
        sound('cancel');
        jump('title', undefined, { fade: true, clearStack: true });
      }
      view.marker = lerp(view.marker, chosenIndex(voyage), GLIDE);
      view.scroll = lerp(view.scroll, firstInView, GLIDE);
      view.rattle = Math.max(0, view.rattle - 1);
    },
    draw(g): void {
      drawChart(g, voyage, view, localize);
      prompts.draw(g);
    },
  };
}
