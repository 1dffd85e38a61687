// What is on stage, kept in flags, so that a load or a rollback needs nothing replayed. A flag holds the id of
// a file's name and not its place in a list, so adding files does not spoil saves.

import { type FlagValues, int, screenId, table } from 'gameflag';
import { backgrounds, type Folder, portraits, sounds } from '../_shared/folders.ts';

export const PLACES = ['far_left', 'left', 'center', 'right', 'far_right'] as const;
export type Place = (typeof PLACES)[number];

/** 0 is nothing, and so is the id of a file that has since been removed. */
export const stageFlags = { shownBackground: int(), shownPeople: table(PLACES, int()), playingMusic: int() };

export interface Figure {
  who: string;
  face: string;
  at: Place;
}

export interface OnStage {
  background(): string | undefined;
  figures(): Figure[];
  music(): string | undefined;
  setScene(background: string | null): void;
  setMusic(track: string | null): void;
  /** Takes the place of whoever stood there. */
  put(figure: Figure): void;
  remove(who: string): void;
}

const idOf = (name: string | null): number => (name === null ? 0 : screenId(name));
const byId = ({ names }: Folder): Map<number, string> => new Map(names.map((name) => [idOf(name), name]));

export function createOnStage(flags: FlagValues<typeof stageFlags>): OnStage {
  const names = { backgrounds: byId(backgrounds), portraits: byId(portraits), tracks: byId(sounds) };

  function figures(): Figure[] {
    return PLACES.flatMap((at) => {
      const [who, ...face] = names.portraits.get(flags.shownPeople[at])?.split('/') ?? [];
      return who ? [{ who, face: face.join('/'), at }] : [];
    });
  }

  function remove(who: string): void {
    for (const figure of figures()) if (figure.who === who) flags.shownPeople[figure.at] = 0;
  }

  return {
    background: () => names.backgrounds.get(flags.shownBackground),
    figures,
    music: () => names.tracks.get(flags.playingMusic),
    setScene(background) {
      flags.shownBackground = idOf(background);
      for (const place of PLACES) flags.shownPeople[place] = 0;
    },
    setMusic(track) {
      flags.playingMusic = idOf(track);
    },
    put({ who, face, at }) {
      remove(who);
      flags.shownPeople[at] = idOf(`${who}/${face}`);
    },
    remove,
  };
}
