// Finds the screen that has a battle, and starts its simulator on an array.

import { createResources } from '../../runtime/assets/resources.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import type { Place } from '../../runtime/project/places.ts';
import { loadScreen } from '../../runtime/runner/load-screen.ts';
import type { BattleSimulator } from '../../runtime/screen/battle-simulator.ts';
import { createContexts } from '../headless/contexts.ts';
import { createNodeHost } from '../headless/node-host.ts';
import type { LoadedProject } from '../project/load-project.ts';

/** `name` is a stage, such as `moray`, or `screen/stage`. */
export function findBattle({ screens }: LoadedProject, name: string): Place {
  const places = screens
    .filter(({ definition }) => definition?.simulator)
    .flatMap(({ name: screen, stages }) => stages.map((stage) => ({ screen, stage })));
  if (places.length === 0)
    throw new Error('this game has no battles: "gameflag add battle" brings a screen that plays them');
  // A shell completes a file's whole path.
  const typed = name.replaceAll('\\', '/').replace(/^(\.\/)?stages\/|\.json$/g, '');
  const nameOf = ({ screen, stage }: Place): string => (typed.includes('/') ? `${screen}/${stage}` : stage);
  const [place, other] = places.filter((each) => nameOf(each) === typed);
  if (!place) throw new Error(noSuch('battle', typed, places.map(nameOf)));
  if (other)
    throw new Error(`two screens have that battle: say ${place.screen}/${typed} or ${other.screen}/${typed}`);
  return place;
}

/** The simulator's flags and random numbers are those of `gameflag`, which it changes. */
export async function openSimulator(
  { project, root }: LoadedProject,
  place: Place,
  gameflag: Int32Array,
): Promise<BattleSimulator> {
  const host = createNodeHost(root);
  const loaded = await loadScreen(project, host, createResources(host), place);
  return loaded.definition.simulator!(createContexts(project, host, gameflag)(loaded));
}
