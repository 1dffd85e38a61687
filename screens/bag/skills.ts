// Each member's skills, of which those that mend can be used here.

import { type Member, partyOf } from '../_shared/rpg/party.ts';
import { statFor } from '../_shared/rpg/stats.ts';
import type { Bag, Page } from './page.ts';
import { usable } from './use.ts';

function skillsOf(bag: Bag, user: Member): Page {
  const { tables, localize } = bag;
  const { words } = tables;
  const costStat = statFor(bag, 'cost');
  return {
    whenEmpty: localize(words.noSkills, { name: user.row.name }),
    skipsRefused: true,
    entries: () =>
      user.skills.map((skill) => {
        const { name, description = '', cost } = skill;
        const values = { name: user.row.name, what: name };
        const [question, news] = [words.onWhom, words.usedSkill].map((text) => localize(text, values));
        return {
          label: name,
          detail:
            costStat && cost
              ? localize(words.cost, { amount: cost, stat: tables.stats[costStat].name })
              : undefined,
          line: description,
          member: user.key,
          ...usable(bag, { deed: skill, user, cost, question, news, pay: () => void (user.points -= cost) }),
        };
      }),
  };
}

export function skillsPage(bag: Bag): Page {
  return {
    entries: () =>
      partyOf(bag).map((member) => ({
        label: member.row.name,
        member: member.key,
        line: bag.tables.words.whoseSkills,
        choose: () => ({ opens: skillsOf(bag, member) }),
      })),
  };
}
