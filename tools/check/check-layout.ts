// Faults in how the project is put together: files that would be ignored, and names in `game.ts`.

import { placeNamed } from '../../runtime/project/places.ts';
import { stageFile } from '../../runtime/project/project.ts';
import type { Fault } from '../../runtime/faults/fault.ts';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { faultInSource, namesIn } from '../project/files.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { keyOf, readSource } from '../source/source.ts';

const NEARLY_JSON = /\.json[c5]?(\.txt)?$/i;
/** What Notepad, TextEdit and Word make of a name that ends in `.yarn`. */
const NEARLY_YARN = /\.yarn\.(txt|rtf|docx?|odt)$/i;

export function checkStageFolders({ root, screens }: LoadedProject): Fault[] {
  const faults: Fault[] = [];
  const report = (file: string, message: string): void =>
    void faults.push({ file, line: 1, column: 1, message });
  const names = screens.map(({ name }) => name);
  for (const folder of namesIn(root, 'stages')) {
    if (NEARLY_JSON.test(folder))
      report(
        `stages/${folder}`,
        'this file is ignored; a stage goes in stages/<screen>/, and a table in stages/_data/',
      );
    if (folder.startsWith('_') && folder !== '_data') continue;
    const everyName = namesIn(root, `stages/${folder}`);
    for (const name of everyName.filter((each) => NEARLY_YARN.test(each))) {
      const message = `this file is ignored; save it as plain text, named "${name.replace(NEARLY_YARN, '.yarn')}"`;
      faults.push({ file: `stages/${folder}/${name}`, line: 1, column: 1, message, isWarning: true });
    }
    const files = everyName.filter((name) => NEARLY_JSON.test(name));
    for (const name of files.filter((each) => !each.endsWith('.json')))
      report(
        `stages/${folder}/${name}`,
        `this file is ignored; rename it to "${name.replace(NEARLY_JSON, '.json')}"`,
      );
    if (files.length > 0 && folder !== '_data' && !names.includes(folder))
      report(
        `stages/${folder}/${files[0]}`,
        `nothing reads stages/${folder}/: ${noSuch('screen', folder, names)}`,
      );
  }
  for (const { name, file, stages, definition } of screens) {
    if (!definition || definition.stage || stages.length === 0) continue;
    const message = `nothing reads ${stageFile(name, stages[0])}; give this screen a "stage" schema`;
    faults.push(faultInSource(root, [file], 'export default', message));
  }
  return faults;
}

export function checkGameNames({ root, project }: LoadedProject): Fault[] {
  const source = readSource(root, 'game.ts');
  function check(key: string, place: string, label: string): Fault[] {
    try {
      const [screen, stage] = place.split('/');
      placeNamed(project, screen, stage);
      return [];
    } catch (error) {
      const message = `${label}: ${(error as Error).message}`;
      const node = source.nodes.findLast((each) => each.type === 'Property' && keyOf(each) === key);
      return [
        node?.type === 'Property'
          ? source.fault(node.value, message)
          : faultInSource(root, ['game.ts'], 'export default', message),
      ];
    }
  }
  return [
    ...check('firstScreen', project.game.firstScreen, 'firstScreen'),
    ...Object.keys(project.game.redirects).flatMap((from) => check(from, from, `redirect of "${from}"`)),
  ];
}
