// The page's half of the crash test. Saves are numbered, and a save's number decides its slot and all that
// is in it, so the newest one found says exactly what every slot must hold.

import { freshArray } from '../../runtime/flags/fresh-array.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { Slots, Summary } from '../../runtime/runner/save-store.ts';
import { summaryOn } from '../../saves/autosaves.ts';
import { openSaves } from '../../saves/index.ts';
import { writeRecord } from '../../saves/record.ts';
import { databaseShelf } from '../../saves/shelf.ts';
import { keysOf } from '../../saves/slot-keys.ts';

export type Report = { found: number } | { saved: number } | { fault: string };

const TURNS = ['1', '2', '3', 'auto-stress'];
const BRANCH = { id: 'only', playthrough: { id: 'stress' } };
const FIRST_FREE_CELL = 2;

async function report(body: Report): Promise<void> {
  await fetch(`report${location.search}`, { method: 'POST', body: JSON.stringify(body) });
}

function saveNumbered(project: Project, number: number): [{ gameflag: Int32Array }, Summary] {
  const gameflag = freshArray(project.flags, number);
  gameflag.fill(number, FIRST_FREE_CELL, FIRST_FREE_CELL + project.game.freeCells);
  // Chromium keeps a large value in a file of its own, which is another way to be torn.
  const picture = String(number).repeat(number % 5 === 0 ? 40_000 : 1000);
  const thumbnail = `data:image/jpeg;base64,${picture}`;
  return [{ gameflag }, summaryOn(BRANCH, { place: 'Stress', playTime: number, savedAt: number, thumbnail })];
}

/** The newest save's number, or −1. Throws unless each slot and its previous version are as it left them. */
async function inspect(project: Project, slots: Slots): Promise<number> {
  const views = await slots.list();
  const broken = views.find((slot) => slot.problem);
  if (broken) throw new Error(`slot ${broken.id} is torn: ${broken.problem!.message}`);
  const newest = Math.max(...views.map((slot) => slot.summary?.savedAt ?? -1));
  const shelf = databaseShelf(`gameflag:${project.game.id}`);
  for (let number = Math.max(0, newest - TURNS.length * 2 + 1); number <= newest; number++) {
    const key = keysOf(TURNS[number % TURNS.length])[Math.floor((newest - number) / TURNS.length)];
    const [stored] = await shelf.read([key]);
    if (stored !== writeRecord(project, ...saveNumbered(project, number)))
      throw new Error(`${key} does not hold save ${number}, though save ${newest} is there`);
  }
  return newest;
}

export async function inspectAndStream(project: Project): Promise<void> {
  try {
    const slots = await openSaves(project).slots();
    const found = await inspect(project, slots);
    await report({ found });
    const views = new Map((await slots.list()).map((slot) => [slot.id, slot]));
    for (let number = found + 1; ; number++) {
      const save = saveNumbered(project, number);
      const view = views.get(TURNS[number % TURNS.length]);
      if (view?.kind === 'numbered') {
        await slots.save(view, BRANCH, ...save);
        view.stored = writeRecord(project, ...save);
      } else await slots.autosave(BRANCH, ...save);
      // Not awaited, so that the kill nearly always finds a write under way.
      void report({ saved: number });
    }
  } catch (error) {
    await report({ fault: String(error) });
  }
}
