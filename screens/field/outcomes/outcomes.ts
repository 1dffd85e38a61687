// What the field tells `gameflag solve`. If you change what the screen does to flags, change this too: `playtest`
// reports where the two differ.

import type { Effect, Outcomes, Point, Possibility } from 'gameflag';
import { CONDITION_FLAGS } from '../../_shared/rpg/outcomes.ts';
import type { Field } from '../context.ts';
import { HERO } from '../grammar.ts';
import { landingOf } from '../places.ts';
import { stepsIn } from '../steps-in.ts';
import { goalOf, isFromWhereHeroStands, type Move, movingHero } from './hero-moves.ts';
import { isAtOneOf, type Layout, layoutOf, type Spots, spotsOf } from './spots.ts';
import { type Declared, questRules, storyCommands } from './story-flags.ts';
import { talkingTiles, walking } from './walking.ts';

const WALKING_FLAGS = [
  'heroColumn',
  'heroRow',
  'heroFacing',
  'lastStep',
  'earlierSteps',
  'stepsToBattle',
  'stepsThisTurn',
];
const CLOCK_FLAGS = ['timerFrames', 'patrolColumn', 'patrolRow', 'patrolStop', 'patrolRest', 'patrolTruce'];

function going(stage: string, at: string): Effect[] {
  return [
    { set: 'arrival', to: at },
    { jump: 'field', stage },
  ];
}

function fainting({ stage, stageName }: Field): Effect[] {
  const { wake = { stage: stageName, at: stage.start } } = stage;
  return [{ set: 'fainted', to: true }, ...going(wake.stage, wake.at)];
}

function wildBattles(field: Field, { map }: Layout, spots: Spots): Possibility[] {
  const { battles = [], if: condition = true } = field.stage.encounters ?? {};
  const isWild = ({ x, y }: Point): boolean => !!map.propertiesAt(x, y).wild;
  const wild = [...spots.all.keys()].filter((spot) => battles.length > 0 && spots.all[spot].some(isWild));
  return battles.map((stage) => ({
    if: { all: [isAtOneOf(wild), condition] },
    do: [
      { call: 'battle', stage },
      { if: { any: ['won', 'fled'] }, do: [], else: fainting(field) },
    ],
  }));
}

function timers({ stage, stageName }: Field): Possibility[] {
  return Object.keys(stage.events)
    .filter((name) => stage.events[name].on === 'timer')
    .map((name) => ({
      if: { has_any_content: name },
      text: `wait for ${name} (${stageName})`,
      do: [{ run: name }],
    }));
}

/** Where a script may find the hero, if one moves the hero by some tiles. Each of those must then be known exactly. */
function exactTiles(field: Field, layout: Layout, landings: Point[]): Point[] {
  const moves = [...stepsIn(field.stage)].flatMap(([step]) => (step.move === HERO ? (step as Move) : []));
  if (!moves.some(isFromWhereHeroStands)) return [];
  const talkers = layout.placed.filter(({ event }) => event.on === 'talk');
  return [
    ...landings,
    ...moves.filter((move) => !isFromWhereHeroStands(move)).map((move) => goalOf(layout, move)),
    ...talkers.flatMap((each) => talkingTiles(layout, each)).map(({ tile }) => tile),
  ];
}

export function outcomes(field: Field): Outcomes {
  const { stage, flags } = field;
  const layout = layoutOf(field);
  const { map, places } = layout;
  const landings = new Map(
    ['', ...places.names].map((name) => [name, landingOf(map, places.get(name || stage.start)!)]),
  );
  const spots = spotsOf(layout, exactTiles(field, layout, [...landings.values()]));
  const arrivals = [...landings].map(([name, tile]) => ({
    if: { flag: 'arrival', is: name },
    do: [...spots.putHero(tile), { set: 'arrival', to: '' }],
  }));
  const arrive = [
    { either: arrivals },
    { if: 'arrival', do: [{ unknown: 'a transfer finds no such place on this map' }] },
  ];
  const saved = { x: flags.heroColumn, y: flags.heroRow };
  const toTitle = { either: [{ do: [] }, { text: 'go back to the title', do: [{ jump: 'title' }] }] };

  const commands: Declared<'move' | 'transfer' | 'faint' | 'ending'> = {
    move: (move) => (move.move === HERO ? movingHero(layout, spots, move) : []),
    transfer: ({ transfer, at }) => [{ end: 'finish', do: going(transfer, at) }],
    faint: () => [{ end: 'stop', do: fainting(field) }],
    // Continue comes back to a free hero, so play goes on after an ending.
    ending: ({ ending }) => [{ ending: field.localize(ending) }, { end: 'finish', do: [toTitle] }],
  };
  const either = [
    ...walking(field, layout, spots),
    ...wildBattles(field, layout, spots),
    ...timers(field),
    { do: [{ call: 'bag', stage: stage.bag }] },
    { do: [] },
  ];
  return {
    assumes: [
      'People stand at their places, and the hero can get past a patrol.',
      'A script that walks the hero is stopped only by walls.',
      'A random battle, a timer or a patrol may come at any time, and never has to.',
    ],
    changes: [...CONDITION_FLAGS, ...WALKING_FLAGS, ...CLOCK_FLAGS, 'questNews'],
    arrive,
    resume: layout.isFloor(saved) ? spots.putHero(saved) : arrive,
    play: [{ either }],
    rules: questRules(field),
    harmless: ['face', 'hide', 'show', 'emote', 'shake', 'notice', 'heal', 'experience', 'inflict', 'cure'],
    commands: { ...commands, ...storyCommands(field) },
  };
}
