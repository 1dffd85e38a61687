// The classes of a Tiled project. A map stores only the values that differ from its classes' defaults, and
// the defaults are in the `.tiled-project` file.

import { memo } from '../../runtime/caching/memo.ts';
import { type Fault, faultsOf } from '../../runtime/faults/fault.ts';
import type { Properties } from '../../runtime/kits/maps/map-data.ts';
import type { ConvertRequest } from '../project/convert-request.ts';
import { openShared } from './document.ts';
import { type Entry, isFields } from './entry.ts';
import { mergeProperties, readProperties, valueOf } from './properties.ts';

/** What a class is being used for. Two classes may share a name if their uses differ. */
type Use = 'map' | 'layer' | 'object' | 'tile' | 'property';

export class Classes {
  readonly #types: readonly Entry[];
  readonly #defaults = new Map<Entry, Properties>();

  constructor(types: readonly Entry[] = []) {
    this.#types = types;
    // Read now, so that a fault is found whether or not a map uses that class.
    for (const type of types) this.#defaultsOf(type);
  }

  /** The properties of something of this class. Each of `owners` overrides those before it. */
  propertiesOf(use: Use, className: string, owners: readonly (Entry | undefined)[]): Properties {
    const entries = owners.filter((owner) => !!owner);
    return mergeProperties(
      ...entries.map((owner) => this.#defaultsInside(owner, 'properties')),
      this.#named(use, className),
      ...entries.map((owner) => readProperties(owner, this.#complete)),
    );
  }

  /** For a class value in a list, which overrides nothing. */
  readonly #complete = (item: Entry, members: Properties): Properties =>
    mergeProperties(this.#defaultsFor(item), members);

  #named(use: Use, name: string): Properties | undefined {
    if (!name) return undefined;
    // Before Tiled 1.9 a class had no `useAs`, and was only for properties.
    const type = this.#types.find(
      (each) => each.text('name') === name && [each.fields.useAs ?? 'property'].flat().includes(use),
    );
    return type && this.#defaultsOf(type);
  }

  #defaultsOf(type: Entry): Properties {
    if (!this.#defaults.has(type)) {
      // A class that holds itself gets no defaults there.
      this.#defaults.set(type, {});
      const members = type
        .list('members')
        .map((member) => [member.text('name'), valueOf(member, this.#complete)]);
      this.#defaults.set(
        type,
        mergeProperties(this.#defaultsInside(type, 'members'), Object.fromEntries(members)),
      );
    }
    return this.#defaults.get(type)!;
  }

  /** The defaults of a property whose value is of a class. */
  #defaultsFor(property: Entry): Properties {
    const name = property.text('propertytype') || property.text('propertyType');
    return mergeProperties(this.#defaultsInside(property, 'properties'), this.#named('property', name));
  }

  /** The defaults of each class value in one of the owner's lists. */
  #defaultsInside(owner: Entry, list: string): Properties {
    if (isFields(owner.fields[list])) return {};
    const values = owner.list(list).filter((property) => property.text('type') === 'class');
    return Object.fromEntries(values.map((property) => [property.text('name'), this.#defaultsFor(property)]));
  }
}

const NO_CLASSES = new Classes();
const classesByProject = new WeakMap<Entry, Classes>();

/** `projects` are the nearest project files. A map can be played without one, so its faults are only warnings. */
export function readClasses(request: ConvertRequest, projects: readonly string[]): Classes {
  const [file, other] = projects;
  if (!file) return NO_CLASSES;
  const atTop = (message: string): Fault => ({ file, line: 1, column: 1, message });
  if (other)
    request.warn(atTop(`maps take their classes from this project, not from ${other}; keep only one`));
  try {
    const project = openShared(file, request.readSource(file), 'project');
    const types = project.list('propertyTypes').filter((type) => type.text('type') === 'class');
    return memo(classesByProject, project, () => new Classes(types));
  } catch (error) {
    for (const fault of faultsOf(error, atTop))
      request.warn({ ...fault, message: `${fault.message}; until that is mended, classes have no defaults` });
    return NO_CLASSES;
  }
}
