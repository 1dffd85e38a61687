// What a browser needs in order to offer a game as an app: a web manifest, icons, and tags in the page.

import type { HtmlTagDescriptor } from 'vite';
import type { Project } from '../../runtime/project/project.ts';
import { iconFiles, ICONS } from './icons.ts';

type Game = Project['game'];

const MANIFEST_FILE = 'gameflag.webmanifest';

function themeColor({ background }: Game): string {
  return typeof background === 'string' ? background : `#${background.toString(16).padStart(6, '0')}`;
}

export async function installFiles(root: string, game: Game): Promise<Map<string, Uint8Array>> {
  const manifest = {
    // Like its saves, an installed game is known by its id, whatever its path.
    id: `/${encodeURIComponent(game.id)}`,
    name: game.title,
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: themeColor(game),
    background_color: themeColor(game),
    icons: ICONS.filter(({ purpose }) => purpose !== 'apple').map(({ file, size, purpose }) => ({
      src: file,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  };
  return (await iconFiles(root, themeColor(game))).set(MANIFEST_FILE, Buffer.from(JSON.stringify(manifest)));
}

/** Those that `html` lacks, so that an author's own tag wins. */
export function installTags(html: string, game: Game): HtmlTagDescriptor[] {
  const iconFor = (purpose: string): string => ICONS.find((icon) => icon.purpose === purpose)!.file;
  const links = { manifest: MANIFEST_FILE, icon: iconFor('any'), 'apple-touch-icon': iconFor('apple') };
  const metas = {
    'theme-color': themeColor(game),
    'mobile-web-app-capable': 'yes',
    'apple-mobile-web-app-capable': 'yes',
    'apple-mobile-web-app-title': game.title,
    'apple-mobile-web-app-status-bar-style': 'black',
  };
  const markup = html.replaceAll(/<!--.*?-->/gs, '');
  const isMissing = ([name]: [string, string]): boolean =>
    !new RegExp(`\\b(rel|name)\\s*=\\s*["']?(shortcut )?${name}["'\\s>]`, 'i').test(markup);
  return [
    ...Object.entries(links)
      .filter(isMissing)
      .map(([rel, file]) => ({ tag: 'link', attrs: { rel, href: `./${file}` } })),
    ...Object.entries(metas)
      .filter(isMissing)
      .map(([name, content]) => ({ tag: 'meta', attrs: { name, content } })),
  ];
}
