// How `gameflag dev` and `gameflag build` start Vite: with the author's own config, if there is one.

import { type InlineConfig, loadConfigFromFile, type PluginOption } from 'vite';
import { OWN_PACKAGE_PLUGIN } from '../project/own-package.ts';
import { gameflag } from '../vite/index.ts';

async function hasOurPlugin(option: PluginOption): Promise<boolean> {
  const plugin = await option;
  if (Array.isArray(plugin)) return (await Promise.all(plugin.map(hasOurPlugin))).includes(true);
  return !!plugin && 'name' in plugin && plugin.name === OWN_PACKAGE_PLUGIN;
}

export async function viteConfig(root: string, command: 'serve' | 'build'): Promise<InlineConfig> {
  const mode = command === 'build' ? 'production' : 'development';
  const own = await loadConfigFromFile({ command, mode }, undefined, root, 'silent');
  return {
    root,
    // By its path, so that Vite restarts when it is edited.
    configFile: own?.path ?? false,
    plugins: (await hasOurPlugin(own?.config.plugins)) ? [] : [gameflag()],
  };
}
