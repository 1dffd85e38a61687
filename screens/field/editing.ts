// What `gameflag edit` can do with a field's map. docs/editor.md describes each key.

const sprite = { to: 'sprite' };

export const mapInEditor = {
  placedBy: 'at',
  standing: ['heroColumn', 'heroRow'],
  pieces: {
    person: { ask: { sprite }, event: { sprite: '{sprite}' }, script: ['Good day to you.'] },
    chest: {
      ask: { sprite, item: { to: 'row', of: 'items' } },
      event: { sprite: '{sprite}', look: 'thing', once: true },
      script: ['<<give {item}>>', 'Got {item}!'],
    },
    door: {
      ask: { stage: { to: 'stage', of: 'field' }, place: { objectOn: 'stage' } },
      event: { on: 'touch' },
      script: ['<<transfer {stage} {place}>>'],
    },
  },
};
