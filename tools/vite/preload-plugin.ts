// Makes the page ask early for all that the first screen needs. Otherwise its script, the screen, the stage and the
// stage's pictures would each wait for the one before. A script of a few lines makes the requests, so they start one
// round trip after the page's own script, which thus arrives first and starts WebGL while they download. Only
// the largest script is named in the page, to keep a slow link busy during that round trip.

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

/**
 * The files give way to the scripts, which show a progress bar. A failure is ignored here, and reported when the
 * game asks for that file.
 */
function earlyScript(scripts: string[], files: string[], hasFonts: boolean): string {
  const options = JSON.stringify({ ...REQUEST_OPTIONS, priority: 'low' });
  const addresses = (list: string[]): string => JSON.stringify(list.map(addressOf));
  const withoutOgg = files.map((file) => (isOgg(file) ? file + COPY_ENDING : file));
  const wanted = files.some(isOgg)
    ? `new Audio().canPlayType('${OGG_TYPE}')?${addresses(files)}:${addresses(withoutOgg)}`
    : addresses(files);
  const font = `getComputedStyle(document.getElementById('game')??document.body).getPropertyValue('--gameflag-font')`;
  return [
    `for(const href of ${addresses(scripts)})`,
    `document.head.append(Object.assign(document.createElement('link'),{rel:'modulepreload',crossOrigin:'',href}));`,
    `const all=globalThis.${EARLY_REQUESTS}=new Map;`,
    `for(const file of ${wanted})all.set(file,fetch(file,${options})).get(file).catch(()=>{});`,
    hasFonts ? `document.fonts.load('16px '+${font}).catch(()=>{});` : '',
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
        if (!ENTRY_TAG.test(html)) return;
        const { files, modules } = await firstScreenOf(loaded());
        const hasFonts = Object.keys(bundle).some((name) => /\.(woff2?|[ot]tf)$/i.test(name));
        const [largest, ...scripts] = scriptsFor(bundle, modules).filter((script) => !html.includes(script));
        const source = earlyScript(scripts, files, hasFonts);
        const early = this.getFileName(this.emitFile({ type: 'asset', name: 'early.js', source }));
        const earlyTag = `<script type="module" crossorigin src="./${early}"></script>`;
        const link = largest ? [`<link rel="modulepreload" crossorigin href="./${addressOf(largest)}">`] : [];
        page.source = html.replace(ENTRY_TAG, (entryTag) => [earlyTag, entryTag, ...link].join('\n    '));
      },
    },
  };
}
