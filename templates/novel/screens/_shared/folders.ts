// Every file in a folder of stages/novel/ is an asset, so that adding one needs no other edit.

declare global {
  interface ImportMeta {
    /** Vite's. Inside `Object.keys`, it becomes a list of paths when the game is built. */
    glob(pattern: string): object;
  }
}

const PATHS = Object.keys(import.meta.glob('/stages/novel/*/**/*.*'));
const PICTURE = /\.(png|jpe?g|webp|avif|gif)$/i;
const SOUND = /\.(ogg|opus|mp3|m4a|wav|flac)$/i;

export interface Folder {
  /** As a writer says them: the paths inside the folder, without their endings. */
  names: string[];
  /** For a screen's `assets`. Each key is a name after the prefix. */
  assets: Record<string, string>;
}

function gather(folders: string[], ending: RegExp, prefix: string): Folder {
  const paths = new Map<string, string>();
  for (const start of folders.map((folder) => `/stages/novel/${folder}/`)) {
    for (const path of PATHS.filter((each) => each.startsWith(start) && ending.test(each))) {
      // A Mac may store "é" in a file's name as two characters, where a writer types one.
      const name = path.slice(start.length).replace(ending, '').normalize();
      if (paths.has(name))
        throw new Error(`${paths.get(name)} and ${path} are both called "${name}"; delete or rename one`);
      paths.set(name, path);
    }
  }
  return {
    names: [...paths.keys()],
    assets: Object.fromEntries([...paths].map(([name, path]) => [prefix + name, path])),
  };
}

export const backgrounds = gather(['backgrounds'], PICTURE, 'backgrounds/');
/** Each name is like `Berit/sad`. */
export const portraits = gather(['people'], PICTURE, 'people/');
export const endingPictures = gather(['endings'], PICTURE, 'endings/');
/** Music and sounds share one set of names, as `ref.sound()` sees them. */
export const sounds = gather(['music', 'sounds'], SOUND, '');
