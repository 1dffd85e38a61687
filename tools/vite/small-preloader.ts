// Vite wraps every `import()` in a helper that fetches the chunk's own imports alongside it. Its version
// also serves old browsers, nonces and other bases, and costs a twentieth of a small game's first download.

import type { Plugin } from 'vite';

const SOURCE = `const asked = new Set();
export const __vitePreload = (load, files = [], base) => {
  for (const file of files) {
    if (asked.has(file)) continue;
    asked.add(file);
    const rel = file.endsWith('.css') ? 'stylesheet' : 'modulepreload';
    document.head.append(Object.assign(document.createElement('link'), { rel, href: new URL(file, base) }));
  }
  return load();
};`;

/** If Vite renames its helper, this does nothing and a game is merely larger. */
export function smallPreloader(): Plugin {
  let isUsable = false;
  return {
    name: 'gameflag:small-preloader',
    apply: 'build',
    configResolved: (config) => void (isUsable = config.base === './' && !config.html?.cspNonce),
    transform: {
      filter: { id: /vite\/preload-helper\.js$/ },
      handler: () => (isUsable ? { code: SOURCE, map: null } : undefined),
    },
  };
}
