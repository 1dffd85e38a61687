// The boats on the water. A friend may join or leave at any moment. The two share their hearts and their score,
// so nobody sits out and the medals mean the same.

import type { Graphics } from 'gameflag';
import { type Anchor, createAnchor } from './anchor.ts';
import { type Controls, createControls } from './controls.ts';
import type { Effects } from './effects.ts';
import { drawNameTag } from './hud.ts';
import { createShip, type Ship } from './ship.ts';
import { type Boat, NORMAL, type Objects, SEA, type World } from './world.ts';

const START = { x: 120, xBesideStick: 170, y: 200 };
const HULL_RADIUS = 7;
/** A friend's boat appears this far above or below the first, and cannot be hurt for a moment. */
const ARRIVAL = { gap: 48, graceFrames: 90 };
/** Enemies aim at each boat in turn, for this many frames. */
const TURN_AS_TARGET = 150;
/** What touch controls keep off, around a boat's centre. */
const CLEARANCE = 22;

interface Sailor {
  boat: Boat;
  controls: Controls;
  ship: Ship;
  anchor: Anchor;
}

export interface Crew {
  /** Lets a friend in or out, and reads everyone's controls. */
  listen(): void;
  steer(): void;
  collide(): void;
  sink(): void;
  drawAims(g: Graphics): void;
  draw(g: Graphics): void;
  drawNames(g: Graphics): void;
}

export function createCrew(world: World, objects: Objects, effects: Effects): Crew {
  const { boats, flags, players } = world;
  const sailors: Sailor[] = [];

  function launch(x: number, y: number, grace: number): void {
    const index = boats.length;
    const boat = { index, x, y, radius: HULL_RADIUS, grace };
    const controls = createControls(players[index], boat);
    const ship = createShip(world, boat, objects, effects);
    const anchor = createAnchor(world, boat, objects, controls, effects);
    boats.push(boat);
    sailors.push({ boat, controls, ship, anchor });
  }

  function admitFriend(): void {
    const { x, y } = boats[0];
    const beside = y + (y < SEA.y + SEA.height * 0.6 ? ARRIVAL.gap : -ARRIVAL.gap);
    launch(x, beside, ARRIVAL.graceFrames);
    effects.burst('splash', x, beside);
    world.sound('power');
  }

  function dismissFriend(): void {
    const { boat, anchor } = sailors.pop()!;
    boats.pop();
    anchor.remove();
    world.ship.remove(boat.index);
    effects.burst('splash', boat.x, boat.y);
  }

  function chooseTarget(): void {
    const { x, y } = boats[Math.floor(world.frame() / TURN_AS_TARGET) % boats.length];
    world.target.x = x;
    world.target.y = y;
  }

  launch(world.viewport.isTouch ? START.xBesideStick : START.x, START.y, 0);
  return {
    listen(): void {
      const isFriendIn = sailors.length > 1;
      if (flags.life > 0 && players[1].isJoined !== isFriendIn) (isFriendIn ? dismissFriend : admitFriend)();
      for (const { controls } of sailors) controls.update();
    },
    steer(): void {
      for (const { controls, ship, anchor } of sailors) {
        ship.steer(controls.x, controls.y);
        anchor.update();
      }
      chooseTarget();
    },
    collide(): void {
      for (const { ship } of sailors) ship.collide();
    },
    sink(): void {
      for (const { ship } of sailors) ship.sink();
      const { enemies } = world;
      for (let i = 0; i < enemies.end; i++) if (enemies.state[i] !== NORMAL) enemies.remove(i);
      world.ship.clear();
      world.anchor.clear();
    },
    drawAims(g): void {
      for (const { anchor } of sailors) anchor.drawAim(g);
    },
    draw(g): void {
      g.pool(world.ship);
      g.pool(world.anchor);
      if (flags.life === 0) return;
      for (const boat of boats) {
        g.keepClear({
          x: boat.x - CLEARANCE,
          y: boat.y - CLEARANCE,
          width: 2 * CLEARANCE,
          height: 2 * CLEARANCE,
        });
      }
    },
    drawNames(g): void {
      if (flags.life > 0 && boats.length > 1) for (const boat of boats) drawNameTag(g, world, boat);
    },
  };
}
