// What the editor offers while a stage's Yarn is being written.

import { tableFile } from '../../../runtime/project/project.ts';
import { readStage } from '../../project/files.ts';
import type { LoadedProject, ScreenSource } from '../../project/load-project.ts';
import { eventsIn } from '../../project/names-today.ts';
import { readStageFiles } from '../../project/yarn-files.ts';
import { grammarOf } from '../../project/yarn-target.ts';
import { BUILT_IN_WORDS } from '../../yarn/emit/commands.ts';
import { variablesIn } from '../../yarn/emit/survey.ts';
import { givenVariables } from '../../yarn/emit/variables.ts';
import type { Story } from '../shared/protocol.ts';
import { schemaOfCommand } from './schemas.ts';

/** The flags that the engine keeps for a story, which a writer has no reason to name. */
const BOOKKEEPING = /^(once|yarn[A-Z]\w*|visits:.*)$/;

export function storyOf(
  { root, project }: LoadedProject,
  screen: ScreenSource,
  stageFile: string,
): Story | undefined {
  const grammar = grammarOf(screen.definition?.stage);
  const json = readStage(root, stageFile);
  if (!grammar || !json) return undefined;
  const { paths, files } = readStageFiles(root, json, new Map());
  const events = Object.entries(eventsIn(json.body.value));
  const nodes = files.flatMap(({ file, nodes: own, faultAt }) =>
    own.map(({ title: { name, start } }) => {
      const event = events.find(([, each]) => each?.do === name)?.[0] ?? name;
      return [name, { file, line: faultAt(start, 0, '').line, event }];
    }),
  );
  const words = [...BUILT_IN_WORDS, ...Object.keys(grammar.commands).map((name) => [name, name])];
  const flags = Object.entries(project.flags).filter(([name]) => !BOOKKEEPING.test(name));
  const people: Record<string, { name?: unknown } | null> = {
    ...(readStage(root, tableFile('people'))?.body.value as object),
    ...(json.body.value as { people?: object }).people,
  };
  return {
    stageFile,
    files: paths,
    nodes: Object.fromEntries(nodes.toReversed()),
    commands: Object.fromEntries(words.map(([word, step]) => [word, schemaOfCommand(grammar.steps[step])])),
    variables: [...new Set([...files.flatMap(variablesIn), ...givenVariables(flags).keys()])],
    speakers: Object.entries(people).map(([key, each]) => (typeof each?.name === 'string' ? each.name : key)),
  };
}
