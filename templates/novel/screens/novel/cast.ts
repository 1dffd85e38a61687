// Draws the people, and eases each of them toward what the flags say.

import { type Area, clamp, type Graphics, lerp, ref, sin } from 'gameflag';
import * as z from 'zod';
import type { Figure, Place } from './on-stage.ts';

/** A row of stages/_data/people.json. */
export const personRow = z.object({
  name: ref
    .text()
    .optional()
    .describe('Shown over their lines. "{player}" is the name that the player gave.'),
  color: z
    .string()
    .regex(/^#[\da-f]{6}$/i, 'a colour is like "#ffb488"')
    .optional()
    .describe('Of the name'),
  height: z.number().positive().max(3).default(1).describe('Of their pictures. 1 fills the stage.'),
  floats: z.boolean().default(false).describe('They bob gently up and down'),
});

export type Entrance = 'dissolve' | 'slide' | 'cut';

/** As shares of the stage's width. */
const ACROSS: Record<Place, number> = {
  far_left: 0.12,
  left: 0.26,
  center: 0.5,
  right: 0.74,
  far_right: 0.88,
};
const ENTRANCE_FRAMES = 20;
const FACE_FRAMES = 8;
/** The share of the way to their place that someone moves in a frame. */
const EASING = 0.12;

interface Actor extends Figure {
  x: number;
  goal: number;
  alpha: number;
  isLeaving: boolean;
  lastFace: string;
  /** How much of the last face still shows. */
  lastFaceAlpha: number;
}

export interface Cast {
  /** Call it after the flags change. Those who have come or gone do so in this way. */
  follow(figures: Figure[], entrance: Entrance): void;
  update(): void;
  draw(g: Graphics, stage: Area, alpha: number): void;
}

const wingNear = (x: number): number => (x < 0.5 ? -0.2 : 1.2);

export function createCast(people: Record<string, z.output<typeof personRow>>): Cast {
  let actors: Actor[] = [];

  function enter(figure: Figure, entrance: Entrance): Actor {
    const goal = ACROSS[figure.at];
    const x = entrance === 'slide' ? wingNear(goal) : goal;
    return { ...figure, x, goal, alpha: 0, isLeaving: false, lastFace: figure.face, lastFaceAlpha: 0 };
  }

  function drawFace(g: Graphics, stage: Area, { who, x }: Actor, face: string, alpha: number): void {
    const picture = `people/${who}/${face}`;
    const { height = 1, floats = false } = people[who] ?? {};
    // On a narrow stage the width sets the size, so that two people fit side by side.
    const tall = height * Math.min(stage.height, stage.width * 0.95);
    const bob = floats && !g.reducedMotion ? 4 * sin(g.time * 1.5) : 0;
    const scale = tall / g.sizeOf(picture).height;
    g.sprite(picture, stage.x + x * stage.width, stage.y + stage.height - tall / 2 + bob, { scale, alpha });
  }

  return {
    follow(figures, entrance) {
      for (const actor of actors) {
        if (actor.isLeaving || figures.some(({ who }) => who === actor.who)) continue;
        actor.isLeaving = true;
        if (entrance === 'slide') actor.goal = wingNear(actor.x);
        if (entrance === 'cut') actor.alpha = 0;
      }
      for (const figure of figures) {
        const known = actors.find(({ who }) => who === figure.who);
        const actor = known ?? enter(figure, entrance);
        if (!known) actors.push(actor);
        if (actor.face !== figure.face) Object.assign(actor, { lastFace: actor.face, lastFaceAlpha: 1 });
        Object.assign(actor, figure, { goal: ACROSS[figure.at], isLeaving: false });
        if (entrance === 'cut') Object.assign(actor, { x: actor.goal, alpha: 1, lastFaceAlpha: 0 });
      }
    },
    update() {
      for (const actor of actors) {
        actor.x = Math.abs(actor.goal - actor.x) < 0.001 ? actor.goal : lerp(actor.x, actor.goal, EASING);
        actor.alpha = clamp(actor.alpha + (actor.isLeaving ? -1 : 1) / ENTRANCE_FRAMES, 0, 1);
        actor.lastFaceAlpha = Math.max(0, actor.lastFaceAlpha - 1 / FACE_FRAMES);
      }
      actors = actors.filter(({ isLeaving, alpha }) => !isLeaving || alpha > 0);
    },
    draw(g, stage, alpha) {
      // By place, and not by who came first, so that a load gives the same overlaps.
      for (const actor of actors.toSorted((a, b) => b.goal - a.goal)) {
        drawFace(g, stage, actor, actor.face, alpha * actor.alpha);
        if (actor.lastFaceAlpha > 0)
          drawFace(g, stage, actor, actor.lastFace, alpha * actor.alpha * actor.lastFaceAlpha);
      }
    },
  };
}
