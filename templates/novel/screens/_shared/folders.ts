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

function folder(name: string, ending: RegExp, prefix = `${name}/`): Folder {
  const start = `/stages/novel/${name}/`;
  const paths = PATHS.filter((path) => path.startsWith(start) && ending.test(path));
  // A Mac may store "é" in a file's name as two characters, where a writer types one.
  const names = paths.map((path) => path.slice(start.length).replace(ending, '').normalize());
  return { names, assets: Object.fromEntries(names.map((each, i) => [prefix + each, paths[i]])) };
}

export const backgrounds = folder('backgrounds', PICTURE);
/** Each name is like `Berit/sad`. */
export const portraits = folder('people', PICTURE);
export const endingPictures = folder('endings', PICTURE);
const audio = [folder('music', SOUND, ''), folder('sounds', SOUND, '')];
/** Music and sounds share one set of names, as `ref.sound()` sees them. */
export const sounds: Folder = {
  names: audio.flatMap(({ names }) => names),
  assets: Object.assign({}, ...audio.map(({ assets }) => assets)),
};
