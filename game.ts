import { defineGame } from 'gameflag';

export default defineGame({
  id: 'gameflag.anchors-away',
  title: 'Anchors Away',
  upright: { width: 360, height: 612 },
  firstScreen: 'title',
  languages: ['en', 'ja'],
  offline: true,
  migrations: {
    // Gear used to work from inside the bag. Pip now wears one of each, and Mira a second if there is one.
    1(flags) {
      const slots = { 'iron-hook': 'weapon', oilskin: 'body', 'lucky-shell': 'charm' };
      const worn: Record<string, string> = { 'pip.weapon': 'boat-hook', 'mira.weapon': 'driftwood-wand' };
      for (const member of flags.inParty.mira ? ['pip', 'mira'] : ['pip']) {
        for (const [item, slot] of Object.entries(slots)) {
          if (!(flags.items[item] > 0)) continue;
          flags.items[item]--;
          worn[`${member}.${slot}`] = item;
        }
      }
      flags.worn = worn;
    },
  },
});
