// What the timeline and the paths over the picture both need to know.

import { useMemo } from 'preact/hooks';
import type { Point } from '../../../runtime/math/numbers.ts';
import { memo } from '../../../runtime/caching/memo.ts';
import { type Found, isWithin } from '../shared/schema.ts';
import type { OpenFile } from '../state/editor.ts';
import type { ViewProps } from '../state/view.ts';
import { type Rehearsal, rehearsalOf } from './rehearsal.ts';
import { Sandbox } from './sandbox.ts';
import { type Schedule, scheduleOf, type Spawning } from './schedule.ts';

export interface ShownPattern {
  pattern: Found;
  /** It is the one that the screen plays, and not one to preview on its own. */
  isTimeline: boolean;
  schedule: Schedule;
  /** The position of the selected step. */
  selected: number | undefined;
  rehearsal: Rehearsal | undefined;
  sandbox(): Sandbox | undefined;
  pathsOf(spawning: Spawning): Point[][];
}

/** The timeline first. A `do` inside a pattern is part of it. */
export function patternsIn({ viewed }: OpenFile): Found[] {
  const withView = (view: string): Found[] =>
    viewed.filter(({ schema, value }) => schema.view === view && Array.isArray(value));
  return [...withView('timeline'), ...withView('pattern')];
}

/** Kept from one visit to the next, for as long as the kinds and patterns are the same. */
let latest: { key: string; sandbox: Sandbox; paths: Map<string, Point[][]> } | undefined;

export function useShownPattern({ editor, open }: ViewProps): ShownPattern {
  const selection = editor.selection.value.path;
  const playground = editor.playground.value;
  const patterns = patternsIn(open);
  const pattern = patterns.find(({ path }) => isWithin(selection, path)) ?? patterns[0];
  const schedule = useMemo(() => scheduleOf(open.schema!, open.value, pattern), [pattern]);
  const rehearsal = playground && rehearsalOf(playground, editor);

  function sandbox(): Sandbox | undefined {
    const view = rehearsal?.view;
    if (!view) return undefined;
    const { project } = playground!.game.page.driver;
    const key = rehearsal.contents.peek();
    if (latest?.key !== key) latest = { key, sandbox: new Sandbox(view, project.game), paths: new Map() };
    Object.assign(latest.sandbox.target, { x: view.options.target.x, y: view.options.target.y });
    return latest.sandbox;
  }

  function pathsOf({ step }: Spawning): Point[][] {
    const [box, origin] = [sandbox(), rehearsal?.origin];
    if (!box || !origin) return [];
    try {
      return memo(latest!.paths, JSON.stringify([step, origin]), () =>
        box.trace({ ...step, scatter: 0 }, origin),
      );
    } catch {
      // The step has a fault, which the form shows.
      return [];
    }
  }

  const selected = isWithin(selection, pattern.path)
    ? (selection![pattern.path.length] as number | undefined)
    : undefined;
  return {
    pattern,
    isTimeline: pattern.schema.view === 'timeline',
    schedule,
    selected,
    rehearsal,
    sandbox,
    pathsOf,
  };
}
