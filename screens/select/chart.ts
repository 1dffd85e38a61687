// Choosing an isle.

import {
  type BoxContext,
  type Button,
  clamp,
  createButtons,
  createKeyRepeat,
  type Graphics,
  lerp,
  type ScreenContext,
} from 'gameflag';
import { createPrompts } from '../_shared/prompts.ts';
import { type ChartView, ISLES_IN_VIEW, isleTarget, layOutChart } from './chart-layout.ts';
import { drawChart } from './draw-chart.ts';
import { chosenIndex, type Isle, isOpen, type Voyage } from './voyage.ts';
import { words } from './words.ts';

/** The share of the way that the marker and the scroll still have to go, covered in each frame. */
const GLIDE = 0.14;
const RATTLE_FRAMES = 16;

export function createChart(
  context: BoxContext & Pick<ScreenContext, 'viewport' | 'checkpoint' | 'openMenu'>,
  voyage: Voyage,
  markerStart: number,
  { setSail, leave }: { setSail(isle: Isle): void; leave(): void },
): { update(): void; draw(g: Graphics): void } {
  const { input, viewport, localize, sound, checkpoint, openMenu } = context;
  const { flags, isles } = voyage;
  const across = createKeyRepeat(input, ['left', 'right']);
  const along = createKeyRepeat(input, ['up', 'down']);
  const prompts = createPrompts(context, {
    confirm: words.setSail,
    cancel: words.title,
    menu: words.saveMenu,
  });
  const furthestScroll = Math.max(0, isles.length - ISLES_IN_VIEW);
  let firstInView = clamp(chosenIndex(voyage) - Math.floor(ISLES_IN_VIEW / 2), 0, furthestScroll);
  const view: ChartView = { scroll: firstInView, marker: markerStart, rattle: 0 };
  const places = createButtons(context, placesInView);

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

  function placesInView(): Button<number | 'earlier' | 'later'>[] {
    const layout = layOutChart(viewport);
    const inView = [...isles.keys()].slice(firstInView, firstInView + ISLES_IN_VIEW);
    return [
      ...inView.map((id) => ({ id, area: isleTarget(layout, id, firstInView) })),
      ...(firstInView > 0 ? [{ id: 'earlier' as const, area: layout.arrows.earlier }] : []),
      ...(firstInView < furthestScroll ? [{ id: 'later' as const, area: layout.arrows.later }] : []),
    ];
  }

  /** A mouse chooses an isle by moving over it. A finger's first tap does that, and its second sets sail. */
  function followPointer(): void {
    const place = places.update();
    if (typeof places.pointed === 'number') moveTo(places.pointed);
    if (place === 'earlier') moveTo(firstInView - 1);
    else if (place === 'later') moveTo(firstInView + ISLES_IN_VIEW);
    else if (place === chosenIndex(voyage)) tryToSail();
    else if (place !== undefined) moveTo(place);
  }

  return {
    update(): void {
      moveTo(chosenIndex(voyage) + Math.sign(across.step() + along.step()));
      followPointer();
      const prompt = prompts.update();
      if (prompt === 'confirm') tryToSail();
      else if (prompt === 'menu') openMenu('save');
      else if (prompt === 'cancel') {
        sound('cancel');
        leave();
      }
      view.marker = lerp(view.marker, chosenIndex(voyage), GLIDE);
      view.scroll = lerp(view.scroll, firstInView, GLIDE);
      view.rattle = Math.max(0, view.rattle - 1);
    },
    draw(g): void {
      drawChart(g, { viewport, localize }, voyage, view);
      places.draw(g);
      prompts.draw(g);
    },
  };
}
