import { createChannels } from '../../runtime/input/channels.ts';
import type { Recording } from '../../runtime/input/recording.ts';
import { hashOf } from '../../runtime/runner/hash.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { GameState } from '../../runtime/runner/runner.ts';
import { reportOf } from '../../saves/record.ts';
import { audit } from './audit.ts';
import type { Copies } from './copies.ts';
import { readSaveFile } from '../headless/save-file.ts';

/** The recording, cut to this many frames, or extended to them with every button released. */
function withLength(project: Project, { ticks, changes }: Recording, frames: number): Recording {
  if (frames <= ticks) return { ticks: frames, changes };
  const channels = createChannels(Object.keys(project.actions).length);
  return { ticks: frames, changes: [...changes, ...[...channels.keys()].flatMap((at) => [ticks, at, 0])] };
}

/** Plays a replay file under a playtest's checks, and throws what they find. */
export async function playReplay(
  copies: Copies,
  terminal: { cwd: string; complain(text: string): void },
  file: string,
  frames: number | undefined,
): Promise<GameState> {
  const { project } = copies.loaded;
  const { gameflag, replay } = readSaveFile(project, terminal.cwd, file, reportOf);
  const input = withLength(project, replay, frames ?? replay.ticks);
  const { game, finding } = await audit(copies, gameflag, input);
  if (finding) throw new Error(finding.text);
  if (replay.hash && input.ticks === replay.ticks && replay.hash !== hashOf(game))
    terminal.complain(`${file} ended differently when it was recorded; the game has changed since`);
  return game;
}
