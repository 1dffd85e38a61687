import { throwFaults } from '../../runtime/faults/fault.ts';
import { destinationOf, exitsOf } from '../check/flow.ts';
import { loadProject } from '../project/load-project.ts';
import type { Command } from './command.ts';

/** Mermaid reads quotes, markup and even "end" as syntax, so a name appears only as escaped text. */
function quoted(text: string): string {
  return `"${text.replaceAll(/[^\p{L}\p{M}\p{N} ,./-]/gu, (symbol) => `#${symbol.codePointAt(0)};`)}"`;
}

const graph: Command = {
  about: 'Print the flow between screens, as Mermaid',
  async run(_, __, { cwd, print }): Promise<void> {
    const loaded = await loadProject(cwd);
    const { project, screens } = loaded;
    throwFaults(screens.flatMap((screen) => screen.fault ?? []));
    const ids = new Map<string, string>();
    const lines = new Set(['start((start))']);
    function idOf(name: string): string {
      if (!ids.has(name)) ids.set(name, `s${ids.size}`);
      const label = Object.hasOwn(project.screens, name) ? name : `${name} - missing`;
      lines.add(`${ids.get(name)}[${quoted(label)}]`);
      return ids.get(name)!;
    }
    const targetOf = (screen: string, stage?: string): string =>
      idOf((destinationOf(project, screen, stage) ?? destinationOf(project, screen))?.screen ?? screen);

    for (const { name } of screens) idOf(name);
    lines.add(`start --> ${targetOf(project.game.firstScreen)}`);
    for (const screen of screens) {
      for (const { by, file, screen: to, stage } of exitsOf(loaded, screen)) {
        const how = by === 'data' ? `${file.replace(/^stages\/|\.json$/g, '')} to` : by;
        const label = quoted(stage ? `${how} ${stage}` : how.replace(/ to$/, ''));
        const arrow = by === 'call' ? '<-->' : by === 'list' ? '-.->' : '-->';
        lines.add(`${idOf(screen.name)} ${arrow}|${label}| ${targetOf(to, stage)}`);
      }
    }
    print(['flowchart LR', ...lines].join('\n  '));
  },
};

export default graph;
