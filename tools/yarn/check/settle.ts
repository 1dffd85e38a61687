// Decides what had to wait until every use was seen: the enum of a bare `.Case`, arguments, and sums.

import { type Inference, mismatch } from './infer.ts';
import type { Enum } from './program.ts';
import { describeType, join, rawTypeOf, typeOfTerm } from './terms.ts';

function enumsByCase(enums: Map<string, Enum>): Map<string, Enum[]> {
  const owners = new Map<string, Enum[]>();
  for (const declared of enums.values()) {
    for (const name of declared.cases.keys()) {
      if (!owners.has(name)) owners.set(name, []);
      owners.get(name)!.push(declared);
    }
  }
  return owners;
}

function settleArguments({ passed, findings }: Inference): void {
  for (const { term, place, parameter, isInferred } of passed) {
    if (join(parameter, term)) continue;
    const wanted = typeOfTerm(parameter)!;
    const raw = rawTypeOf(typeOfTerm(term)!);
    if (raw === wanted) continue;
    // A function that is passed cases of two enums of strings must take any string.
    if (isInferred && raw === 'string' && rawTypeOf(wanted) === 'string')
      Object.assign(parameter, { type: 'string', parent: undefined });
    else findings.refuse(place, mismatch(parameter, term));
  }
}

function checkMembers({ members, findings }: Inference, owners: Map<string, Enum[]>): void {
  for (const { term, place, name } of members) {
    const type = typeOfTerm(term);
    const [first, second] = owners.get(name) ?? [];
    if (typeof type === 'object') {
      if (!type.cases.has(name))
        findings.refuse(place, `${type.name} has ${findings.noSuch('case', name, () => type.cases.keys())}`);
    } else if (!first)
      findings.refuse(
        place,
        findings.noSuch('enum with the case', name, () => owners.keys()),
      );
    else if (type)
      findings.refuse(place, `expected ${describeType(type)}, but this is ${describeType(first)}`);
    else findings.refuse(place, `this could be ${first.name}.${name} or ${second.name}.${name}; write which`);
  }
}

export function settle(inference: Inference): void {
  const owners = enumsByCase(inference.enums);
  for (const { term, name } of inference.members) {
    const candidates = owners.get(name);
    if (candidates?.length === 1) join(term, { type: candidates[0] });
  }
  settleArguments(inference);
  checkMembers(inference, owners);
  for (const { term, place } of inference.sums) {
    const type = typeOfTerm(term);
    if (type && type !== 'number' && type !== 'string')
      inference.findings.refuse(
        place,
        `+ adds numbers or joins strings, but each side here is ${describeType(type)}`,
      );
  }
}
