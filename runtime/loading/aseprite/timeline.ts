// Finds where each exported frame was on Aseprite's timeline. Tags and slices count in the timeline's frames,
// but an export may leave frames out (Ignore Empty, one tag alone) or hold some twice (Split Tags). The only
// record of that is in the frames' names, which by default are "{title} ({layer}) #{tag} {frame}.{extension}".

import type { Meta, Tag } from './schema.ts';

export interface Timeline {
  /** For each name, its frame on the timeline. */
  frames: number[];
  /** The tags that were exported. */
  tags: Tag[];
  /** For each name, a number to sort by to get the order that Aseprite wrote them in. */
  ranks?: readonly number[];
  /** The names suggest that frames are missing, or do not show whether any are. */
  mayLackFrames?: boolean;
  /** The names told nothing, so the frames are taken to be the whole timeline. */
  isFileOrder?: boolean;
}

const DEFAULT_ENDING = / \d+\.(aseprite|ase|png|gif)?$/;
/** These renumber their tags to allow for the frames that they leave out. */
const RENUMBERING_VERSION = /^1\.2\.(1[4-9]|2\d|3[0-4])\b/;

/** Where `word` is in `name`, other than inside a longer word; -1 if nowhere. */
function placeOf(word: string, name: string): number {
  const at = word ? name.lastIndexOf(word) : -1;
  const neighbours = (name[at - 1] ?? '') + (name[at + word.length] ?? '');
  return /[a-z]/i.test(neighbours) ? -1 : at;
}

/** The longest first. */
function namedIn<Named extends { name: string }>(name: string, all: readonly Named[]): Named[] {
  return all
    .filter((each) => placeOf(each.name, name) >= 0)
    .toSorted((a, b) => b.name.length - a.name.length);
}

/** One that fits the default format comes first: the title may be a tag's name too, and so may "walk 2". */
function tagNamedIn(name: string, tags: readonly Tag[]): Tag | undefined {
  const found = namedIn(name, tags);
  const fits = (tag: Tag): boolean =>
    (tag.from < tag.to ? /^ \d+\.\w*$/ : /^\.\w*$/).test(name.split(`#${tag.name}`)[1] ?? '');
  return found.find(fits) ?? found[0];
}

/** NaN for a name that has none. */
function numbersIn(names: readonly string[], named: readonly (Tag | undefined)[]): number[] {
  const lists = names.map((name, i) => {
    const tag = named[i]?.name ?? '';
    // A tag's own digits are set aside, unless they may be the frame's number.
    const isPlain = DEFAULT_ENDING.test(name) && !name.includes('#');
    const at = /\D/.test(tag) && !isPlain ? placeOf(tag, name) : -1;
    const rest = at < 0 ? name : `${name.slice(0, at)} ${name.slice(at + tag.length)}`;
    return (rest.match(/\d+/g) ?? []).map(Number);
  });
  const firsts = lists.map((list) => list[0] ?? NaN);
  return names.length > 1 && isDistinct(firsts) ? firsts : lists.map((list) => list.at(-1) ?? NaN);
}

function isDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length && !values.includes(NaN);
}

function highest(numbers: readonly number[]): number {
  return numbers.reduce((most, each) => Math.max(most, each), -1);
}

/** Names that count through the whole timeline. */
function byCount(names: readonly string[], numbers: readonly number[], meta: Meta): Timeline | undefined {
  if (names.length < 2 || !isDistinct(numbers)) return undefined;
  const { frameTags: tags } = meta;
  const sorted = numbers.toSorted((a, b) => a - b);
  const [first, last] = [sorted[0], sorted.at(-1)!];
  const lastTagged = highest(tags.map(({ to }) => to));
  const hasGaps = last - first >= names.length;
  const isDefault = names.every((name) => DEFAULT_ENDING.test(name));
  // A count may start late because the first frames were empty, or because its format is "{frame1}".
  const endsWithTags = first === 1 && lastTagged === last - 1;
  const startsLate = isDefault ? !endsWithTags : lastTagged > last - first;
  const start = startsLate ? 0 : hasGaps ? Math.min(first, 1) : first;
  if (lastTagged > last - start) return undefined;
  const positions = new Map(sorted.map((number, position) => [number, position]));
  const isRenumbered = RENUMBERING_VERSION.test(meta.version) && lastTagged < names.length;
  return {
    frames: numbers.map((number) => (isRenumbered ? positions.get(number)! : number - start)),
    tags,
    ranks: numbers,
    mayLackFrames: hasGaps || (first > 0 && isDefault),
  };
}

/** Names that each give a tag, and count from its start. */
function byTagNames(
  numbers: readonly number[],
  named: readonly (Tag | undefined)[],
  tags: Tag[],
): Timeline | undefined {
  if (named.includes(undefined) || !isDistinct(tags.map(({ name }) => name))) return undefined;
  const owners = named as Tag[];
  const countsFromOne =
    !numbers.includes(0) && owners.some(({ from, to }, i) => from < to && from + numbers[i] > to);
  const start = countsFromOne ? 1 : 0;
  // The name of a tag's only frame has no number.
  const frames = owners.map(({ from, to }, i) => (from === to ? from : from + numbers[i] - start));
  if (!frames.every((frame, i) => frame <= owners[i].to)) return undefined;
  const exported = new Set(owners);
  const span = highest(frames) + 1;
  const ranks = frames.map((frame, i) => tags.indexOf(owners[i]) * span + frame);
  const present = new Set(frames);
  const isWhole = ({ from, to }: Tag): boolean => {
    for (let frame = from; frame <= to; frame++) if (!present.has(frame)) return false;
    return true;
  };
  return {
    frames,
    tags: tags.filter((tag) => exported.has(tag) || isWhole(tag)),
    ranks: isDistinct(ranks) ? ranks : undefined,
  };
}

/** Split Tags with names that give no tag: the tags' frames in turn, each counted afresh. */
function byTagLengths(numbers: readonly number[], tags: Tag[]): Timeline | undefined {
  if (tags.length < 2 || tags.reduce((sum, { from, to }) => sum + to - from + 1, 0) !== numbers.length)
    return undefined;
  const frames: number[] = [];
  for (const { from, to } of tags) {
    if (from < to && numbers[frames.length] !== (numbers.includes(0) ? 0 : 1)) return undefined;
    for (let frame = from; frame <= to; frame++) frames.push(frame);
  }
  return { frames, tags };
}

export function inFileOrder(names: readonly string[], meta: Meta): Timeline {
  return { frames: [...names.keys()], tags: meta.frameTags, isFileOrder: true };
}

export function findTimeline(names: readonly string[], meta: Meta): Timeline {
  const { frameTags: tags } = meta;
  const named = names.map((name) => tagNamedIn(name, tags));
  const numbers = numbersIn(names, named);
  return (
    byCount(names, numbers, meta) ??
    byTagNames(numbers, named, tags) ??
    byTagLengths(numbers, tags) ?? {
      ...inFileOrder(names, meta),
      mayLackFrames: numbers.some((number, i) => named[i] === named[i - 1] && number > numbers[i - 1] + 1),
    }
  );
}

/** Whether Split Layers made a picture of each layer. */
export function hasSplitLayers(
  names: readonly string[],
  { layers, frameTags }: Meta,
  { frames }: Timeline,
): boolean {
  const layerOf = (name: string): string | undefined => {
    const untagged = name.replace(tagNamedIn(name, frameTags)?.name ?? '', '');
    return / \((.*)\)/.exec(untagged)?.[1] ?? namedIn(untagged, layers)[0]?.name;
  };
  const named = new Set(names.map(layerOf));
  if (named.size > 1 && !named.has(undefined)) return true;
  // With no layer named, a second one shows as a count that starts again after the last tag.
  const lastTagged = highest(frameTags.map(({ to }) => to));
  return lastTagged >= 0 && names.some((name, i) => frames[i] > lastTagged && /(?<!\d)0+\D*$/.test(name));
}
