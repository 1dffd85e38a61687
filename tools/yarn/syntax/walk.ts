import type { Line, Statement } from './tree.ts';

function blocksOf(statement: Statement): Statement[][] {
  switch (statement.kind) {
    case 'options':
    case 'lineGroup':
      return statement.items.flatMap(({ line, body }) => [[line], body]);
    case 'if':
      return [...statement.branches.map(({ body }) => body), statement.otherwise ?? []];
    case 'once':
      return [statement.body, statement.otherwise ?? []];
    default:
      return [];
  }
}

/** Every statement at any depth, in the order written. The text of an option or an item counts as a line. */
export function statementsIn(body: Statement[]): Statement[] {
  const all: Statement[] = [];
  function add(statement: Statement): void {
    all.push(statement);
    for (const block of blocksOf(statement)) block.forEach(add);
  }
  body.forEach(add);
  return all;
}

export function linesIn(body: Statement[]): Line[] {
  return statementsIn(body).filter((statement) => statement.kind === 'line');
}
