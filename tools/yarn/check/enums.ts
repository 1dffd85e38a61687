import type { StatementOf, YarnFile } from '../syntax/tree.ts';
import { type Findings, placeOf } from './findings.ts';
import type { BasicType, Enum } from './program.ts';

/** Yarn takes `Number` for `number`, and so on. */
export function basicTypeNamed(name: string): BasicType | undefined {
  return (['number', 'string', 'bool'] as const).find(
    (type) => type === name[0].toLowerCase() + name.slice(1),
  );
}

export function addEnum(
  enums: Map<string, Enum>,
  file: YarnFile,
  statement: StatementOf<'enum'>,
  findings: Findings,
): void {
  const { name } = statement.name;
  const first = statement.cases.at(0)?.value;
  const rawType = first?.kind === 'literal' && typeof first.value === 'string' ? 'string' : 'number';
  const cases: Enum['cases'] = new Map();
  const taken = new Set<number | string>();
  for (const [index, written] of statement.cases.entries()) {
    const { value } = written;
    const refuse = (message: string): void => findings.refuse(placeOf(file, value ?? written), message);
    const raw = value?.kind === 'literal' && typeof value.value !== 'boolean' ? value.value : undefined;
    if (cases.has(written.name))
      findings.refuse(placeOf(file, written), `${name} already has a case "${written.name}"`);
    else if (value && raw === undefined) refuse("a case's value must be a plain number or string");
    else if (!value !== !first) refuse(`give a value to every case of ${name}, or to none`);
    else if (value && typeof raw !== rawType) refuse(`expected a ${rawType}, like the first case of ${name}`);
    else if (taken.has(raw ?? index)) refuse(`another case of ${name} has this value`);
    cases.set(written.name, raw ?? index);
    taken.add(raw ?? index);
  }
  const place = placeOf(file, statement.name);
  if (cases.size === 0) findings.refuse(place, `${name} needs at least one <<case>>`);
  if (enums.has(name) || basicTypeNamed(name))
    findings.refuse(place, `there is already a type called "${name}"`);
  else enums.set(name, { name, rawType, cases });
}
