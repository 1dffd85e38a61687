import type { Properties, PropertyValue } from '../../runtime/kits/maps/map-data.ts';
import { type Entry, isFields } from './entry.ts';

/** Adds its class's defaults to the members of an item in a list. */
type Complete = (item: Entry, members: Properties) => Properties;

const asWritten: Complete = (_, members) => members;

function typed(entry: Entry, key: string, type: string, complete: Complete = asWritten): PropertyValue {
  if (type === 'bool') return entry.bool(key);
  if (type === 'int' || type === 'float' || type === 'object') return entry.text(key) ? entry.number(key) : 0;
  if (type === 'list')
    return entry.list(key).map((item) => {
      const value = valueOf(item, complete);
      return isFields(value) ? complete(item, value) : value;
    });
  return isFields(entry.fields[key]) ? membersOf(entry.child(key)!, complete) : entry.text(key);
}

/** JSON gives the members of a class no types, since their values show them. */
function membersOf(entry: Entry, complete: Complete = asWritten): Properties {
  const members = Object.entries(entry.fields).map(([name, value]) => {
    if (isFields(value)) return [name, membersOf(entry.child(name)!, complete)];
    return [
      name,
      Array.isArray(value) && value.every(isFields) ? typed(entry, name, 'list', complete) : value,
    ];
  });
  return Object.fromEntries(members);
}

export function valueOf(property: Entry, complete: Complete): PropertyValue {
  const { value } = property.fields;
  const type = property.text('type');
  if (type === 'class' && !isFields(value)) return readProperties(property, complete);
  if (!type && (typeof value === 'number' || typeof value === 'boolean')) return value;
  return typed(property, 'value', type, complete);
}

/** JSON from before Tiled 1.2: an object of values, with an object of their types beside it. */
export function readOldProperties(values: Entry | undefined, types: Entry | undefined): Properties {
  if (!values) return {};
  const given = Object.entries(membersOf(values));
  return Object.fromEntries(
    given.map(([name, value]) => [name, types?.has(name) ? typed(values, name, types.text(name)) : value]),
  );
}

export function readProperties(owner: Entry, complete: Complete): Properties {
  if (isFields(owner.fields.properties))
    return readOldProperties(owner.child('properties'), owner.child('propertytypes'));
  return Object.fromEntries(
    owner.list('properties').map((property) => [property.text('name'), valueOf(property, complete)]),
  );
}

/** Later ones override earlier ones; those of a class, member by member. */
export function mergeProperties(...sets: (Properties | undefined)[]): Properties {
  const merged = new Map<string, PropertyValue>();
  for (const [name, value] of sets.flatMap((set) => Object.entries(set ?? {}))) {
    const before = merged.get(name);
    merged.set(name, isFields(before) && isFields(value) ? mergeProperties(before, value) : value);
  }
  return Object.fromEntries(merged);
}
