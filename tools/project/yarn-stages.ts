// Converts the Yarn of every stage that has some. It is done for the whole game at once, and before flags get their
// cells, because a variable is a flag that any stage may use.

import type { Fault } from '../../runtime/faults/fault.ts';
import type { Screen } from '../../runtime/screen/define-screen.ts';
import type { SplitStage } from '../../runtime/stages/header.ts';
import { withYarnEvents, type YarnEvents } from '../../runtime/stages/yarn-events.ts';
import type { Names } from '../history/names.ts';
import { check } from '../yarn/check/check.ts';
import type { BasicType, Program } from '../yarn/check/program.ts';
import { rawTypeOf } from '../yarn/check/terms.ts';
import { emitEvents } from '../yarn/emit/emit.ts';
import type { Emitter } from '../yarn/emit/emitter.ts';
import { type AskedProgram, planMarks } from '../yarn/emit/marks.ts';
import { mistypedVariables } from '../yarn/emit/mistyped-variables.ts';
import { createPlaces } from '../yarn/emit/places.ts';
import { eventsForStage } from '../yarn/emit/stage-events.ts';
import { variablesIn } from '../yarn/emit/survey.ts';
import { textWarnings } from '../yarn/emit/text-warnings.ts';
import { type GivenVariable, givenVariables, planVariables } from '../yarn/emit/variables.ts';
import type { YarnFile } from '../yarn/syntax/tree.ts';
import type { Declaration } from './assign-cells.ts';
import { textsUnder } from './marked-names.ts';
import { eventsIn } from './names-today.ts';
import { createReuse, type Reuse } from './reuse.ts';
import { adoptFirstValues, declarationsOf } from './yarn-declarations.ts';
import { readStageFiles, type StageFiles } from './yarn-files.ts';
import { type Grammar, grammarOf, speakersOf } from './yarn-target.ts';

export interface YarnStage {
  /** Its `.yarn` files. */
  paths: string[];
  /** Warnings too. */
  faults: Fault[];
  /** Absent, as `merged` is, if a fault keeps its Yarn from being converted. */
  data?: YarnEvents;
  /** The stage with its nodes among its events. */
  merged?: SplitStage;
}

export interface YarnRequest {
  root: string;
  stages: { screen: Screen; json: SplitStage }[];
  /** The rows of `stages/_data/people.json`. */
  people: unknown;
  /** The game's own. */
  declarations: Declaration[];
  released?: Names;
}

export interface ProjectYarn {
  /** By the stage's JSON file. */
  stages: Map<string, YarnStage>;
  declarations: Declaration[];
  /** Those that leave the game's flags in doubt, and so stop all of it. */
  faults: Fault[];
  warnings: Fault[];
}

interface Story extends StageFiles {
  screen: Screen;
  json: SplitStage;
  grammar?: Grammar;
  program: Program;
}

type Unchecked = Pick<Story, 'files' | 'json' | 'grammar'>;
type Types = Record<string, BasicType>;
type TypeOf = (variable: string) => BasicType | undefined;

const isError = (fault: Fault): boolean => !fault.isWarning;
const isSound = ({ faults, program }: Story): boolean => ![...faults, ...program.faults].some(isError);

/** A story is checked twice if it uses another's variables, and the dev server wants to keep both results. */
const [firstChecks, secondChecks] = [createReuse<Program>(), createReuse<Program>()];
const askedPrograms = createReuse<AskedProgram>();
const conversions = createReuse<YarnStage>();

function checkWith({ files, json, grammar }: Unchecked, types: Types): Program {
  return check(files, {
    variables: types,
    functions: grammar?.functions as never,
    nodes: Object.keys(eventsIn(json.body.value)),
    refusesUnknownFunctions: true,
  });
}

/** Gives the story the types of just the variables that it names, so that the work does not grow with the game. */
function checkStory(reuse: Reuse<Program>, story: Unchecked, typeOf: TypeOf): Program {
  const { files, json, grammar } = story;
  const names = files.flatMap(variablesIn);
  return reuse(json, [grammar, ...files, ...names.map(typeOf)], () =>
    checkWith(story, typesOf(names, typeOf)),
  );
}

function typesOf(names: string[], typeOf: TypeOf): Types {
  return Object.fromEntries(names.flatMap((name) => (typeOf(name) ? [[name, typeOf(name)!]] : [])));
}

function checkStories({ root, stages }: YarnRequest, given: ReadonlyMap<string, GivenVariable>): Story[] {
  const parsed = new Map<string, YarnFile>();
  const flagType: TypeOf = (name) => given.get(name)?.type;
  const stories = stages.map(({ screen, json }): Story => {
    const { paths, files, faults } = readStageFiles(root, json, parsed);
    const grammar = grammarOf(screen.stage);
    const message = 'this screen plays no scripts: its stage has no "events" from defineScripts';
    if (!grammar) faults.push(json.body.faultAt(['$yarn'], message, 'key'));
    // With a file missing, each node and variable in it would be a fault of its own.
    const program = checkStory(
      firstChecks,
      { files: faults.length > 0 ? [] : files, json, grammar },
      flagType,
    );
    return { paths, files, faults, screen, json, grammar, program };
  });

  // A stage may use a variable that the Yarn of another declares, and then needs checking again with its type.
  const declared = new Map(
    stories
      .flatMap(({ program }) => [...program.variables.values()])
      .filter(({ origin, smart }) => origin === 'declared' && !smart)
      .map(({ name, type }) => [name, rawTypeOf(type) as BasicType]),
  );
  return stories.map((story) => {
    const { variables, files } = story.program;
    const isOthers = (name: string): boolean =>
      declared.has(name) && variables.get(name)?.origin !== 'declared';
    const usesOthers = files.flatMap(variablesIn).some(isOthers);
    const typeOf: TypeOf = (name) => flagType(name) ?? (isOthers(name) ? declared.get(name) : undefined);
    const program = usesOthers ? checkStory(secondChecks, story, typeOf) : story.program;
    if (!program.faults.some(isError)) return { ...story, program };
    // A fault may suggest any of the game's names, so it is worded with all of them, and is not kept.
    const names = [...(usesOthers ? declared.keys() : []), ...given.keys()];
    return { ...story, program: checkWith({ ...story, files }, typesOf(names, typeOf)) };
  });
}

function convertStory(
  story: Story,
  tableOfPeople: unknown,
  storage: Pick<Emitter, 'stored' | 'marks'>,
): YarnStage {
  const { paths, program, json, screen } = story;
  const faults = [...story.faults, ...program.faults];
  if (!isSound(story)) return { paths, faults };
  const { steps, commands } = story.grammar!;
  const people = {
    ...(screen.tables?.people && (tableOfPeople as object)),
    ...(json.body.value as { people?: object }).people,
  };
  const target = {
    steps,
    commands,
    speakers: Object.keys(people).length > 0 ? speakersOf(people) : undefined,
  };
  const places = createPlaces(program.files);
  const found: Fault[] = [];
  const nodes = emitEvents({ ...storage, program, target, places, faults: found });
  const emitted = eventsForStage(program, nodes, json.body, found);
  // As the runtime will read them: with no key for what is undefined.
  const data = { events: JSON.parse(JSON.stringify(emitted)), sourceMap: places.mapOf(emitted) };
  return {
    paths,
    faults: [...faults, ...found],
    data,
    merged: { ...json, body: withYarnEvents(json.body, data) },
  };
}

function askedOf({ program, json: { body } }: Story): AskedProgram {
  return askedPrograms(program, [body], () => ({
    program,
    asked: {
      visited: textsUnder(body.value, 'visited'),
      visited_count: textsUnder(body.value, 'visited_count'),
    },
  }));
}

export function convertYarn(request: YarnRequest): ProjectYarn {
  const given = givenVariables(request.declarations.map(({ name, flag }) => [name, flag]));
  const stories = checkStories(request, given);
  const sound = stories.filter(isSound);
  const programs = sound.map(({ program }) => program);
  const { flags, stored, faults } = planVariables(programs, given);
  const marks = planMarks(sound.map(askedOf), request.released?.flags);
  const declarations = declarationsOf([...flags, ...marks.flags], faults);
  const variables = new Set([
    ...given.keys(),
    ...programs.flatMap((program) => [...program.variables.keys()]),
  ]);
  const all = [
    ...faults,
    ...stories.flatMap((story) => [...story.faults, ...story.program.faults]),
    ...adoptFirstValues(programs, given, request.declarations),
    ...mistypedVariables(programs, given.keys()),
    ...[...new Set(programs.flatMap(({ files }) => files))].flatMap((file) =>
      textWarnings(file, variables, true),
    ),
  ];
  function converted(story: Story): YarnStage {
    const convert = (): YarnStage => convertStory(story, request.people, { stored, marks });
    if (!isSound(story)) return convert();
    const storage = [...story.program.variables.keys()].flatMap((name) =>
      Object.values(stored.get(name) ?? {}),
    );
    const markPaths = story.program.files.flatMap((file) => marks.pathsByFile.get(file) ?? []);
    return conversions(story.program, [story.screen, request.people, ...markPaths, ...storage], convert);
  }
  return {
    stages: new Map(stories.map((story) => [story.json.body.file, converted(story)])),
    declarations,
    faults: all.filter(isError),
    warnings: all.filter((fault) => !isError(fault)),
  };
}
