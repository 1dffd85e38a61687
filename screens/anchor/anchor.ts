// The anchor: standby → thrown → grabbing → returning. Hold the button to throw it and swing what it
// catches; let go to hurl. A player who only taps keeps the catch until the next tap.

import { angleOf, cos, type Graphics, lengthOf, lerp, sin, stateMachine } from 'gameflag';
import { palette } from '../_shared/palette.ts';
import { CAST_RANGE, drawAim, findMark, headingTo } from './aim.ts';
import type { Controls } from './controls.ts';
import type { Effects } from './effects.ts';
import {
  type Boat,
  BOAT_LOOKS,
  freeze,
  GRABBED,
  isInSight,
  NORMAL,
  type Objects,
  THROWN,
  type World,
} from './world.ts';

const REST = { x: 23, y: 4 };
const CAST_SPEED = 12;
const RETURN_SPEED = 15;
const HURL_SPEED = { slow: 9, full: 12 };
/** Degrees per frame. */
const SWING_SPEED = { slow: 7, full: 14, whip: 42 };
const SWING_RADIUS = 54;
const REEL_IN = 0.14;
/** Swinging clockwise, a catch is travelling forward as it passes this angle: straight above the ship. */
const LAUNCH_ANGLE = -90;
const FULL_CHARGE_FRAMES = 55;
/** A button that comes up this soon after a catch was a tap, and not a wish to hurl. */
const TAP_FRAMES = 6;

export interface Anchor {
  update(): void;
  /** Takes it off the water, with whatever it has caught. */
  remove(): void;
  drawAim(g: Graphics): void;
}

export function createAnchor(
  world: World,
  hull: Boat,
  objects: Objects,
  controls: Controls,
  effects: Effects,
): Anchor {
  const { anchor, enemies, flags, sound } = world;
  const { index } = hull;
  objects.spawn('anchor', hull.x + REST.x, hull.y + REST.y, world.ship, index);
  const hook = { x: 0, y: 0, radius: anchor.radius[index] };
  let heading = 0;
  let markHandle = -1;
  let catchHandle = -1;
  let swingRadius = 0;
  let isArmed = false;
  /** Degrees that the catch still has to whip round before it flies; `Infinity` until the player lets go. */
  let whip = Infinity;

  function moveTo(x: number, y: number): void {
    anchor.vx[index] = (hook.x = x) - anchor.x[index];
    anchor.vy[index] = (hook.y = y) - anchor.y[index];
  }

  function strike(i: number): void {
    if (catchHandle >= 0 || enemies.state[i] !== NORMAL || !isInSight(enemies, i)) return;
    // An anchor that has a mark slips past armour on its way there: a lock-on is a promise.
    if (enemies.heavy[i] && enemies.find(markHandle) >= 0) return;
    effects.burst('spark', hook.x, hook.y, 6);
    sound(enemies.heavy[i] ? 'clink' : 'grab');
    if (enemies.heavy[i]) return states.change('returning');
    catchHandle = enemies.handle(i);
    enemies.state[i] = GRABBED;
    enemies.vx[i] = enemies.vy[i] = 0;
    objects.setMover(enemies, i);
    objects.setPattern(enemies, i);
    flags.catches++;
    effects.burst('splash', enemies.x[i], enemies.y[i]);
    freeze(world, 3);
    states.change('grabbing');
  }

  function charge(): void {
    const before = anchor.charge[index];
    anchor.charge[index] = world.power > 0 ? 1 : Math.min(1, (states.frame + 1) / FULL_CHARGE_FRAMES);
    if (anchor.charge[index] < 1) return;
    if (before < 1) sound('ding', { pitch: 1.5, volume: 0.6 });
    if (states.frame % 2 === 0) effects.burst('spark', hook.x, hook.y);
  }

  function swing(caught: number): void {
    const speed =
      whip < Infinity
        ? Math.min(whip, SWING_SPEED.whip)
        : lerp(SWING_SPEED.slow, SWING_SPEED.full, anchor.charge[index]);
    whip -= speed;
    heading = (heading + speed) % 360;
    swingRadius = lerp(swingRadius, SWING_RADIUS, whip < Infinity ? 0.5 : REEL_IN);
    moveTo(hull.x + cos(heading) * swingRadius, hull.y + sin(heading) * swingRadius);
    anchor.rotation[index] = enemies.rotation[caught] = heading;
    enemies.vx[caught] = hook.x + cos(heading) * enemies.radius[caught] - enemies.x[caught];
    enemies.vy[caught] = hook.y + sin(heading) * enemies.radius[caught] - enemies.y[caught];
  }

  function hurl(caught: number): void {
    const speed = lerp(HURL_SPEED.slow, HURL_SPEED.full, anchor.charge[index]);
    const [x, y] = [enemies.x[caught], enemies.y[caught]];
    const mark = enemies.find(markHandle);
    const direction = mark < 0 ? angleOf(CAST_RANGE * 2, hull.y - y) : headingTo(world, mark, x, y, speed);
    enemies.state[caught] = THROWN;
    enemies.charge[caught] = anchor.charge[index];
    enemies.vx[caught] = cos(direction) * speed;
    enemies.vy[caught] = sin(direction) * speed;
    flags.throws++;
    sound('hurl');
    world.camera.shake(2);
    states.change('returning');
  }

  const states = stateMachine<'standby' | 'thrown' | 'grabbing' | 'returning'>({
    standby: {
      update(): void {
        moveTo(hull.x + REST.x, hull.y + REST.y);
        anchor.rotation[index] = 0;
        if (controls.isDown || controls.press > 0) states.change('thrown');
      },
    },
    thrown: {
      enter(): void {
        controls.press = heading = 0;
        markHandle = enemies.handle(findMark(world, hull, 'cast'));
        sound('cast');
      },
      update(): void {
        const mark = enemies.find(markHandle);
        if (mark >= 0) heading = headingTo(world, mark, hook.x, hook.y, CAST_SPEED);
        moveTo(hook.x + cos(heading) * CAST_SPEED, hook.y + sin(heading) * CAST_SPEED);
        anchor.rotation[index] = heading;
        enemies.touching(hook, strike);
        if ((states.frame + 2) * CAST_SPEED < CAST_RANGE || catchHandle >= 0) return;
        effects.burst('splash', hook.x, hook.y);
        states.change('returning');
      },
    },
    grabbing: {
      enter(): void {
        heading = angleOf(hook.x - hull.x, hook.y - hull.y);
        swingRadius = lengthOf(hook.x - hull.x, hook.y - hull.y);
        isArmed = false;
        whip = Infinity;
      },
      update(): void {
        const caught = enemies.find(catchHandle);
        if (caught < 0) return states.change('returning');
        if (whip === 0) return hurl(caught);
        isArmed ||= states.frame >= TAP_FRAMES && (controls.isDown || controls.press > 0);
        if (isArmed && !controls.isDown && whip === Infinity) {
          controls.press = 0;
          whip = (LAUNCH_ANGLE - heading + 720) % 360;
          markHandle = enemies.handle(findMark(world, hull, 'hurl'));
        }
        charge();
        swing(caught);
      },
    },
    returning: {
      enter(): void {
        catchHandle = -1;
        anchor.charge[index] = 0;
      },
      update(): void {
        const share = RETURN_SPEED / lengthOf(hull.x + REST.x - hook.x, hull.y + REST.y - hook.y);
        moveTo(
          lerp(hook.x, hull.x + REST.x, Math.min(1, share)),
          lerp(hook.y, hull.y + REST.y, Math.min(1, share)),
        );
        if (share >= 1) states.change('standby');
      },
    },
  });

  return {
    update(): void {
      states.update();
      anchor.tint[index] = world.power > 0 ? palette.gold : BOAT_LOOKS[index].anchorTint;
    },
    remove(): void {
      const caught = enemies.find(catchHandle);
      if (caught >= 0) enemies.remove(caught);
      anchor.remove(index);
    },
    drawAim(g): void {
      if (states.current === 'standby') drawAim(g, world, hull, 'cast');
      if (states.current === 'grabbing') drawAim(g, world, hull, 'hurl');
    },
  };
}
