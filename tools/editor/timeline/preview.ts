// Plays a pattern on its own, round and round, in place of the game's picture.

import { type Signal, useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Graphics } from '../../../runtime/drawing/graphics.ts';
import { undoAll } from '../../../runtime/driver/events.ts';
import type { Pattern } from '../../../runtime/kits/patterns/steps.ts';
import type { Point } from '../../../runtime/math/numbers.ts';
import type { ViewProps } from '../state/view.ts';
import type { Sandbox } from './sandbox.ts';
import type { ShownPattern } from './shown-pattern.ts';

/** After a pattern's last step, what it fired flies on for this many frames. */
export const TAIL = 240;
const FRAME_MS = 1000 / 60;
const MOST_FRAMES_AT_ONCE = 4;
const GRID = 40;

export interface Preview {
  time: Signal<number>;
  isLooping: Signal<boolean>;
}

function draw(g: Graphics, sandbox: Sandbox, source: Point): void {
  const { target } = sandbox;
  g.clear('#1b2a3c');
  for (let x = 0; x < g.width; x += GRID) g.rect(x, 0, 0.5, g.height, '#2c3f55');
  for (let y = 0; y < g.height; y += GRID) g.rect(0, y, g.width, 0.5, '#2c3f55');
  g.circle(source.x, source.y, 5, '#ffc857', { thickness: 1 });
  g.circle(target.x, target.y, 7, '#7fdc9a', { thickness: 1 });
  g.text('target', target.x, target.y + 10, { size: 10, align: 'center', color: '#7fdc9a' });
  for (const pool of sandbox.pools) g.pool(pool);
}

export function usePreview({ editor }: ViewProps, shown: ShownPattern): Preview {
  const [time, isLooping] = [useSignal(0), useSignal(true)];
  const playground = editor.playground.value;
  const { pattern, schedule, isTimeline, rehearsal } = shown;
  const isOn = !isTimeline && playground?.isHeld.value;

  useEffect(() => {
    if (!isOn) return undefined;
    const { painter, loop, driver } = playground.game.page;
    const { width, height } = driver.project.game;
    const [field, name, key] = pattern.path;
    const what = field === 'kinds' && key === 'pattern' ? { kind: String(name) } : (pattern.value as Pattern);
    // A wave is placed from the timeline's origin. Anything that fires is shown where it has room.
    const isWave =
      !('kind' in what) && schedule.spawnings.every(({ step }) => 'spawn' in step && 'y' in step);
    const source = (isWave && schedule.spawnings.length > 0 && (rehearsal!.origin ?? { x: width, y: 0 })) || {
      x: 0.7 * width,
      y: height / 2,
    };
    let [playing, played, owed]: [Sandbox | undefined, number, number] = [undefined, 0, 0];

    function catchUp(): void {
      const sandbox = shown.sandbox();
      owed = isLooping.peek() ? Math.min(owed + loop.elapsed / FRAME_MS, MOST_FRAMES_AT_ONCE) : 0;
      time.value = (time.peek() + Math.floor(owed)) % (schedule.length + TAIL + 1);
      owed %= 1;
      if (!sandbox || (sandbox === playing && played === time.peek())) return;
      try {
        if (sandbox !== playing || played > time.peek()) {
          [playing, played] = [sandbox, -1];
          sandbox.start(what, source);
        }
        for (; played < time.peek(); played++) sandbox.update();
      } catch {
        // The pattern has a fault, which the form shows.
        played = time.peek();
      }
      painter.invalidate();
    }
    return undoAll(
      () => painter.invalidate(),
      loop.on('before', catchUp),
      painter.on('drawn', (g) => playing && draw(g, playing, source)),
    );
  }, [isOn, pattern]);
  useEffect((): void => {
    time.value = 0;
    isLooping.value = true;
  }, [JSON.stringify(pattern.path)]);
  return { time, isLooping };
}
