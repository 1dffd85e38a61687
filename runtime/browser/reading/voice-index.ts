// Finds a line's voice file, and those of the lines that come after it.

import { lineIdOf, VOICE_FOLDER } from '../../reading/voice-names.ts';

/** Every `id` in a stage, in the order of the file. That is nearly the order in which a script says them. */
function idsIn(value: unknown, ids: string[] = [], seen: Set<unknown> = new Set()): string[] {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || seen.has(value)) return ids;
  seen.add(value);
  if ('id' in value && typeof value.id === 'string') ids.push(value.id);
  for (const inner of Object.values(value)) idsIn(inner, ids, seen);
  return ids;
}

export class VoiceIndex {
  /** By `language/id`, or by the id alone. */
  readonly #files: ReadonlyMap<string, string>;
  #order: { fingerprint: number; ids: string[] } | undefined;

  /** Takes paths from the voice folder. */
  constructor(files: readonly string[]) {
    const nameOf = (file: string): string => file.slice(0, file.lastIndexOf('/') + 1) + lineIdOf(file);
    // Reversed, so that of two files for one line the first is played, as `check` says.
    this.#files = new Map(files.toReversed().map((file) => [nameOf(file), `${VOICE_FOLDER}/${file}`]));
  }

  fileOf(id: string | undefined, language: string): string | undefined {
    const name = id?.normalize();
    return name && (this.#files.get(`${language}/${name}`) ?? this.#files.get(name));
  }

  /** The files of the next voiced lines of a stage. */
  filesAfter(
    data: { stage?: unknown; fingerprint: number },
    id: string,
    language: string,
    count: number,
  ): string[] {
    if (this.#order?.fingerprint !== data.fingerprint)
      this.#order = { fingerprint: data.fingerprint, ids: idsIn(data.stage) };
    const { ids } = this.#order;
    const files: string[] = [];
    for (let at = ids.indexOf(id) + 1; at < ids.length && files.length < count; at++) {
      const file = this.fileOf(ids[at], language);
      if (file) files.push(file);
    }
    return files;
  }
}
