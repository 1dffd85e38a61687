// What an author can do to a map and the things on it.

import { h } from 'preact';
import { IDLE_LABEL } from '../../../runtime/kits/scripts/labels.ts';
import type { TileMapData } from '../../../runtime/kits/maps/map-data.ts';
import type { Area, Point } from '../../../runtime/math/numbers.ts';
import { freeName, type MapEdit } from '../shared/protocol.ts';
import type { Schema } from '../shared/schema.ts';
import type { ViewProps } from '../state/view.ts';
import { Dialog, nameField } from '../widgets/dialog.ts';
import { PieceDialog } from './piece-dialog.ts';
import { type Answers, answersIn, eventOf, scriptOf, withAnswers } from './pieces.ts';
import { eventsOf, type PlacedEvent, type Thing } from './things.ts';

export interface OpenMap extends ViewProps {
  file: string;
  schema: Schema;
  map: TileMapData;
}

export function editMap({ editor, file }: OpenMap, label: string, edit: MapEdit): Promise<void> {
  return editor.perform(label, 'editMap', { file, edit });
}

function takenNames({ open, schema, map }: OpenMap): string[] {
  return [...map.objects.map(({ name }) => name), ...eventsOf(open, schema).map(({ name }) => name)];
}

function areaOf({ map: { tileWidth: width, tileHeight: height } }: OpenMap, tile: Point): Area {
  return { x: tile.x * width, y: tile.y * height, width, height };
}

function checkName(on: OpenMap, name: string): void {
  if (name === '' || takenNames(on).includes(name)) throw new Error(`this map has a "${name}" already`);
}

/** A named rectangle with no event, such as somewhere for a door to lead to. */
export function askForPlace(on: OpenMap, tile: Point): void {
  const { editor } = on;
  function run({ name }: Answers): Promise<void> {
    checkName(on, name);
    return editMap(on, `Add ${name}`, { add: name, at: areaOf(on, tile) });
  }
  editor.dialog.value = h(
    Dialog,
    { editor, title: 'Add a place', action: { label: 'Add', run } },
    nameField(freeName('place', takenNames(on))),
  );
}

/** On a tile, with a new object; or on an object that is there, and has no event. */
export function askForPiece(on: OpenMap, kind: string, where: Point | Thing): void {
  const { editor, open, schema, file } = on;
  const piece = schema.pieces![kind];
  const existing = 'object' in where ? where.object.name : undefined;
  const model = eventsOf(open, schema).find((each) => each.piece === kind)?.fields ?? {};
  const answers = Object.fromEntries(
    Object.entries(piece.event).map(([key, value]) => [String(value).slice(1, -1), String(model[key])]),
  );
  async function run(given: Answers, typed: string): Promise<void> {
    const name = existing ?? typed;
    if (!existing) checkName(on, name);
    const map = 'object' in where ? undefined : { file, at: areaOf(on, where) };
    await editor.perform(`Add ${name}`, 'addEvent', {
      stageFile: open.file,
      name,
      event: eventOf(piece, given),
      script: scriptOf(piece, given),
      map,
    });
    editor.select(['events', name]);
  }
  const suggestedName = existing ? undefined : freeName(kind, takenNames(on));
  editor.dialog.value = h(PieceDialog, {
    editor,
    open,
    title: existing ? `Make ${existing} a ${kind}` : `Add a ${kind}`,
    verb: 'Add',
    questions: piece.ask,
    answers,
    suggestedName,
    run,
  });
}

/** What an event's script says where its piece asks, such as a door's stage. Undefined if it has no such command. */
export function linkOf(
  { editor, open, schema }: OpenMap,
  { piece, fields }: PlacedEvent,
): { answers: Answers; change(): void } | undefined {
  const title = String(fields.do);
  const file = open.story?.nodes[title]?.file;
  const text = file && editor.files.text(file).value;
  const recipe = piece && schema.pieces![piece];
  const answers = recipe && text ? answersIn(recipe, text, title) : {};
  if (!recipe || Object.keys(answers).length === 0) return undefined;
  const questions = Object.fromEntries(Object.entries(recipe.ask).filter(([key]) => key in answers));
  const run = (given: Answers): void =>
    editor.files.write(
      file!,
      `Link ${title}`,
      withAnswers(recipe, editor.files.text(file!).peek()!, title, given),
    );
  return {
    answers,
    change: () =>
      (editor.dialog.value = h(PieceDialog, {
        editor,
        open,
        title: `Link this ${piece}`,
        verb: 'Link',
        questions,
        answers,
        run,
      })),
  };
}

export function duplicate(on: OpenMap, { object, label }: Thing): Promise<void> {
  const name = object.name ? freeName(object.name, takenNames(on)) : undefined;
  return editMap(on, `Duplicate ${label}`, {
    copy: object.id,
    name,
    by: { x: on.map.tileWidth, y: 0, width: 0, height: 0 },
  });
}

export async function remove(on: OpenMap, { object: { id }, label, events }: Thing): Promise<void> {
  const { editor, open, file } = on;
  editor.select(undefined);
  if (events.length !== 1) return editMap(on, `Remove ${label}`, { remove: id });
  return editor.perform(`Remove ${label}`, 'removeEvent', {
    stageFile: open.file,
    name: events[0].name,
    map: { file, id },
  });
}

export function playFrom({ editor, open, schema }: OpenMap, { x, y }: Point): void {
  const [column, row] = schema.standing!;
  void editor.playground.peek()?.start({
    ...open.place!,
    label: IDLE_LABEL,
    flags: { [column]: String(x), [row]: String(y) },
    plays: true,
  });
}
