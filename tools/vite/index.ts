// `gameflag/vite`: makes a game's folder into a site.

import type { PluginOption } from 'vite';
import { resolveOwnPackage } from '../project/own-package.ts';
import { buildPlugins } from './build-plugin.ts';
import { devPlugin } from './dev-plugin.ts';

export function gameflag(): PluginOption[] {
  return [resolveOwnPackage(), devPlugin(), ...buildPlugins()];
}
