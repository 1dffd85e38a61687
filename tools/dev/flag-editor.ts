import { element } from '../../runtime/browser/dom/elements.ts';
import type { FirstPage } from '../../runtime/browser/page/page.ts';
import { flagPaths, readFlag, writeTypedFlag } from '../../runtime/flags/paths.ts';
import { viewFlags } from '../../runtime/flags/view.ts';
import type { Section } from './section.ts';
import type { TimeTravel } from './time-travel.ts';

type Parts = Pick<FirstPage, 'driver' | 'overlay' | 'painter'>;
type Edit = (path: string, typed: string) => void;

/** A large game has thousands of flags. The search finds the rest. */
const MOST_SHOWN = 300;

function fieldFor(page: Parts, path: string, edit: Edit): HTMLInputElement | HTMLSelectElement {
  const { type, options } = page.driver.project.flags[path.split('.')[0]];
  const choices = type === 'bool' ? ['false', 'true'] : options;
  const field = choices
    ? element('select', {}, ...choices.map((name) => new Option(name, name)))
    : element('input');
  field.name = path;
  field.addEventListener('change', (): void => {
    edit(path, field.value);
    field.blur();
  });
  return field;
}

export function flagEditor(page: Parts, time: TimeTravel, onEdit?: Edit): Section {
  const filter = element('input', { type: 'search', placeholder: 'Find a flag', ariaLabel: 'Find a flag' });
  const rows = element('div');
  let fields: (HTMLInputElement | HTMLSelectElement)[] = [];
  let shownFor: unknown[] = [];

  function edit(path: string, typed: string): void {
    const { driver, overlay, painter } = page;
    const cells = driver.gameflag.slice();
    try {
      writeTypedFlag(viewFlags(cells, driver.project.flags), path, typed);
    } catch (error) {
      return overlay.notify((error as Error).message);
    }
    time.write(cells);
    onEdit?.(path, typed);
    painter.invalidate();
  }

  /** The running screen's own flags come first. */
  function rebuild(): void {
    const { flags, visit } = page.driver;
    const isOwn = (path: string): number => Number(path.split('.')[0] in (visit?.definition.flags ?? {}));
    const paths = flagPaths(flags).filter((path) => path.toLowerCase().includes(filter.value.toLowerCase()));
    fields = paths
      .toSorted((a, b) => isOwn(b) - isOwn(a) || a.localeCompare(b))
      .slice(0, MOST_SHOWN)
      .map((path) => fieldFor(page, path, edit));
    rows.replaceChildren(
      ...fields.map((field) => element('label', {}, element('span', {}, field.name), field)),
    );
  }

  return {
    nodes: [element('h3', {}, 'Flags'), filter, rows],
    refresh(): void {
      const { flags, visit, project } = page.driver;
      const inputs = [project.flags, visit?.screen, filter.value];
      if (inputs.some((input, i) => input !== shownFor[i])) rebuild();
      shownFor = inputs;
      for (const field of fields)
        if (field !== document.activeElement) field.value = String(readFlag(flags, field.name));
    },
  };
}
