// Makes the page ask at once for all that the first screen needs. Otherwise the page, its script, the screen, the
// stage and the stage's pictures would each wait for the one before.

import type { Plugin, Rolldown } from 'vite';
import { COPY_ENDING, isOgg, OGG_TYPE } from '../../runtime/assets/sound-copy.ts';
import { addressOf, EARLY_REQUESTS, REQUEST_OPTIONS } from '../../runtime/browser/page/request-file.ts';
import { PAGE_FILE } from '../offline/file-list.ts';
import type { LoadedProject } from '../project/load-project.ts';
import { firstScreenOf } from './first-screen.ts';

/** As Vite writes the tag of the page's own script. */
const ENTRY_TAG = /<script (?:async )?type="module" crossorigin src="[^"]*"><\/script>/;

/** The scripts that hold these modules, and all that those import, with the largest first. */
function scriptsFor(bundle: Rolldown.OutputBundle, modules: string[]): string[] {
  const holdsOne = ({ moduleIds }: Rolldown.OutputChunk): boolean =>
    moduleIds.some((id) => modules.some((module) => id.endsWith(module)));
  const needed = new Set(
    Object.values(bundle).flatMap((file) => (file.type === 'chunk' && holdsOne(file) ? file : [])),
  );
  for (const { imports } of needed) {
    for (const imported of imports.map((name) => bundle[name]))
      if (imported?.type === 'chunk') needed.add(imported);
  }
  return [...needed].toSorted((a, b) => b.code.length - a.code.length).map(({ fileName }) => fileName);
}

/** It gives way to the scripts, which show a progress bar. A failure is reported when the game takes the request. */
function earlyScript(files: string[], hasFonts: boolean): string {
  const options = JSON.stringify({ ...REQUEST_OPTIONS, priority: 'low' });
  const addresses = (list: string[]): string => JSON.stringify(list.map(addressOf));
  const withoutOgg = files.map((file) => (isOgg(file) ? file + COPY_ENDING : file));
  const wanted = files.some(isOgg)
    ? `new Audio().canPlayType('${OGG_TYPE}')?${addresses(files)}:${addresses(withoutOgg)}`
    : addresses(files);
  return [
    `const all=globalThis.${EARLY_REQUESTS}=new Map;`,
    `for(const file of ${wanted})all.set(file,fetch(file,${options})).get(file).catch(()=>{});`,
    hasFonts
      ? `document.fonts.load('16px '+getComputedStyle(document.getElementById('game')??document.body).fontFamily).catch(()=>{});`
      : '',
  ].join('');
}

/** `loaded` gives the project once the build has started. */
export function preloadPlugin(loaded: () => LoadedProject): Plugin {
  return {
    name: 'gameflag:preload',
    apply: 'build',
    generateBundle: {
      // Vite's own plugins write the page in this hook.
      order: 'post',
      async handler(_, bundle): Promise<void> {
        const page = bundle[PAGE_FILE];
        if (page?.type !== 'asset') return;
        const html = String(page.source);
        const { files, modules } = await firstScreenOf(loaded());
        const hasFonts = Object.keys(bundle).some((name) => /\.(woff2?|[ot]tf)$/i.test(name));
        const early = this.emitFile({
          type: 'asset',
          name: 'early.js',
          source: earlyScript(files, hasFonts),
        });
        const links = scriptsFor(bundle, modules)
          .filter((script) => !html.includes(script))
          .map((script) => `<link rel="modulepreload" crossorigin href="./${addressOf(script)}">`);
        const earlyTag = `<script type="module" crossorigin src="./${this.getFileName(early)}"></script>`;
        page.source = html.replace(ENTRY_TAG, (entryTag) => [earlyTag, entryTag, ...links].join('\n    '));
      },
    },
  };
}
