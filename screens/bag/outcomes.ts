// What the bag tells `gameflag solve`.

import type { Outcomes } from 'gameflag';
import { worksBetweenFights } from '../_shared/rpg/deeds.ts';
import {
  CONDITION_FLAGS,
  forMember,
  takingOff,
  USE_ASSUMED,
  usingUp,
  wearing,
} from '../_shared/rpg/outcomes.ts';
import type { Rpg } from '../_shared/rpg/rpg.ts';

export function outcomes(rpg: Rpg): Outcomes {
  const { party, slots, items } = rpg.tables;
  const undressing = Object.keys(party).flatMap((member) =>
    Object.keys(slots).flatMap((slot) =>
      takingOff(rpg, member, slot).map((way) => forMember(member, `take off ${member}'s ${slot}`, way)),
    ),
  );
  const uses = usingUp(rpg, (deed) => worksBetweenFights(rpg, deed));
  const dressing = Object.keys(items).flatMap((item) => wearing(rpg, item));
  return {
    assumes: [USE_ASSUMED],
    changes: CONDITION_FLAGS,
    play: [{ repeat: [...uses, ...undressing, ...dressing] }, { back: true }],
  };
}
