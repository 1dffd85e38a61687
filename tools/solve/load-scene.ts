// Asks a loaded screen what it declares for its stage.

import { faultsOf } from '../../runtime/faults/fault.ts';
import { memo } from '../../runtime/caching/memo.ts';
import type { StepPath } from '../../runtime/kits/scripts/routes.ts';
import type { ScriptEvents } from '../../runtime/kits/scripts/steps.ts';
import { wrapCommands } from '../../runtime/kits/scripts/wrap-commands.ts';
import type { Place } from '../../runtime/project/places.ts';
import type { LoadedScreen } from '../../runtime/runner/load-screen.ts';
import type { Screen, ScreenContext } from '../../runtime/screen/define-screen.ts';
import { fileOfScreen } from '../headless/crash.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { grammarOf } from '../project/yarn-target.ts';
import type { Where } from './graph/graph.ts';
import { findSights, type Scene } from './graph/scene.ts';

/** A screen that declares no outcomes needs no stage, and no `context`. */
export function sceneOf(
  loaded: LoadedProject,
  { screen, stage, definition, data }: Place & { definition: Screen; data?: LoadedScreen['data'] },
  context?: ScreenContext<never, never, never, never>,
): Scene {
  const grammar = data && grammarOf(definition.stage);
  const ownCommands = Object.keys(grammar?.commands ?? {});
  const located = new Map<string, Where>();

  function find(path?: StepPath): Where {
    const error = data?.stageError(path ? ['events', ...path] : [], '') ?? new Error();
    const [{ file, line, column }] = faultsOf(error, (message) => ({
      file: fileOfScreen(loaded, screen),
      line: 1,
      column: 1,
      message,
    }));
    return { file, line, column };
  }

  const scene: Omit<Scene, 'sights'> = {
    place: { screen, stage },
    outcomes: typeof definition.outcomes === 'function' ? definition.outcomes(context!) : definition.outcomes,
    isLobby: definition.saves === false,
    events: grammar ? wrapCommands((data.stage as { events: ScriptEvents }).events, ownCommands) : {},
    oncePrefix: `once.${screen}/${stage}/`,
    inventory: grammar?.inventory ?? '',
    ownEventFields: grammar?.ownEventFields ?? [],
    ownCommands,
    steps: grammar?.steps ?? {},
    locate: (path) => memo(located, JSON.stringify(path ?? []), () => find(path)),
  };
  return { ...scene, sights: findSights(scene) };
}
