// For tools that call another of a screen's functions in place of `main`.

import type { Host } from '../../runtime/assets/host.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import type { Project } from '../../runtime/project/project.ts';
import type { LoadedScreen } from '../../runtime/runner/load-screen.ts';
import { startVisit } from '../../runtime/runner/visit.ts';
import type { ScreenContext } from '../../runtime/screen/define-screen.ts';

type Context = ScreenContext<never, never, never, never>;

/** Gives what a screen's `main` would get. Its flags and random numbers are those of `gameflag`. */
export function createContexts(
  project: Project,
  host: Host,
  gameflag: Int32Array,
): (screen: LoadedScreen) => Context {
  const flags = viewFlags(gameflag, project.flags);
  return (screen): Context => {
    let context!: Context;
    const main = (given: Context): void => void (context = given);
    const definition = { ...screen.definition, main } as typeof screen.definition;
    startVisit(project, host, gameflag, flags, { ...screen, definition }, []);
    return context;
  };
}
