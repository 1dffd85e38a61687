// Loads and checks all the JSON that a screen reads: its stage, its tables and its stage lists.
// It goes on after a fault, so that the author hears of all of them at once.

import type * as z from 'zod/mini';
import { hashText } from '../array/ids.ts';
import { folderOf } from '../assets/asset.ts';
import { loadAssets, type LoadedAssets } from './load-assets.ts';
import type { readStageList } from './read-stage-list.ts';
import { reuseData } from './reuse-data.ts';
import type { Place } from '../project/places.ts';
import { type Project, type ScreenEntry, stageFile, tableFile } from '../project/project.ts';
import type { Resources } from '../assets/resources.ts';
import type { Screen } from '../screen/define-screen.ts';
import { type Fault, faultsOf, formatFault, throwFaults } from '../faults/fault.ts';
import type { Resolver } from '../stages/bind.ts';
import { CONVERTED_MARK } from '../stages/converted.ts';
import { schemaOfTable } from '../screen/data-file.ts';
import { fetchWording, withWordedFaults } from '../stages/fetch-wording.ts';
import { type SplitStage, splitHeader } from '../stages/header.ts';
import type { Inspector, Links } from '../stages/inspection.ts';
import { type JsonFile, type Path, readJson } from '../stages/json.ts';
import { namesIn, nounFor, type Scope, startingFlags } from '../stages/known-names.ts';
import { listStage } from '../stages/listed-stage.ts';
import { validate, type Validated } from '../stages/validate.ts';
import type { Wording } from '../stages/wording.ts';

export interface ScreenData {
  stage: unknown;
  tables: Record<string, Record<string, unknown>>;
  stageLists: Record<string, { name: string }[]>;
  /** The screen's and the stage's together. */
  assets: LoadedAssets;
  /** Changes when any of the data does, though not for a comment or a space. */
  fingerprint: number;
  stageError(path: Path, message: string): Error;
  /** Empty except in `gameflag check`. */
  warnings: Fault[];
}

export interface DataRequest {
  project: Project;
  resources: Resources;
  place: Place;
  screen: Screen;
  /** The screen's own assets, which load while the JSON does. */
  screenAssets: Promise<LoadedAssets>;
  wantsWarnings: boolean;
  shortcuts?: Shortcuts;
}

/** Lets `gameflag check` do some work once for all of a screen's stages. The data then has no fingerprint. */
export interface Shortcuts {
  /** These three save an `import()` for each stage, which in Node can be a round trip to another thread. */
  loadData: typeof loadData;
  withConvertedYarn: typeof import('../stages/yarn-events.ts').withConvertedYarn;
  wording: Wording;
  parse(bytes: Uint8Array, parse: () => SplitStage): SplitStage;
  /** Loads the maps and charts that it can see a file link to, so that the file need not be checked twice. */
  loadLinks(json: JsonFile, schema: z.core.$ZodType, inspector: Inspector): Promise<unknown>;
  checkTable(file: string, resolve: Resolver, check: Check): Promise<Validated<unknown>>;
}

/** A build adds `readList` to a screen whose stages it has listed in one file. */
type ListedEntry = ScreenEntry & { readList: typeof readStageList };

type Check = (resolve: Resolver) => Promise<Validated<unknown>>;

export async function loadData(request: DataRequest): Promise<ScreenData> {
  // `gameflag check` expects faults, and would otherwise read each faulty stage twice.
  if (request.wantsWarnings) return readData(request, request.shortcuts?.wording ?? (await fetchWording()));
  const read = (resources: Resources): Promise<ScreenData> =>
    withWordedFaults((wording) => readData({ ...request, resources }, wording));
  return request.project.game.rollback ? reuseData(request, read) : read(request.resources);
}

async function readData(request: DataRequest, wording: Wording): Promise<ScreenData> {
  const { project, resources, place, screen, screenAssets, wantsWarnings, shortcuts } = request;
  const faults: Fault[] = [];
  /** All that goes into the fingerprint. */
  const checked: unknown[] = [];

  async function read(file: string, isStage: boolean = false): Promise<SplitStage | undefined> {
    try {
      const written = await resources.bytes(file);
      const parse = (): SplitStage => splitHeader(readJson(file, written, wording));
      const split = shortcuts?.parse(written, parse) ?? parse();
      faults.push(...split.faults);
      if (!isStage || split.header.$yarn === undefined) return split;
      const [{ withConvertedYarn }, bytes] = await Promise.all([
        shortcuts ?? import('../stages/yarn-events.ts'),
        resources.bytes(`${file}${CONVERTED_MARK}.json`),
      ]);
      return { ...split, body: withConvertedYarn(split.body, bytes, faults) };
    } catch (error) {
      faults.push(...faultsOf(error, (message) => ({ file, line: 1, column: 1, message })));
      return undefined;
    }
  }

  async function readTable(name: string): Promise<SplitStage | undefined> {
    const table = screen.tables![name];
    if (Object.hasOwn(project.tables, name) || !('fallback' in table)) return read(tableFile(name));
    const bytes = new TextEncoder().encode(JSON.stringify(table.fallback));
    return splitHeader(readJson(tableFile(name), bytes, wording));
  }

  if (screen.stage && !place.stage)
    throw new Error(`screen "${place.screen}" needs a stage: add ${stageFile(place.screen, '<name>')}`);
  const [stage, tables, lists] = await Promise.all([
    screen.stage && read(stageFile(place.screen, place.stage), true),
    Promise.all(Object.keys(screen.tables ?? {}).map(async (name) => [name, await readTable(name)] as const)),
    Promise.all(
      Object.keys(screen.stageLists ?? {}).map(async (owner) => {
        const { stages: names = [], readList }: Partial<ListedEntry> = project.screens[owner] ?? {};
        const files = await (readList?.(owner, names, { resources, faults, read, splitHeader }) ??
          Promise.all(names.map((name) => read(stageFile(owner, name)))));
        const schema = screen.stageLists![owner];
        return {
          owner,
          names,
          files: files.map((file, i) => file && listStage(file, schema, `${owner}/${names[i]}/`)),
        };
      }),
    ),
  ]);

  const { $flags = {} } = stage?.header ?? {};
  // The stage comes last, so that its names win over those of a table.
  const filesWithAssets = [
    ...lists.flatMap(({ files }) => files),
    ...tables.map(([, table]) => table),
    stage,
  ].filter((file) => !!file);
  const [shared, ...perFile] = await Promise.all([
    screenAssets,
    ...filesWithAssets.map(({ body, header }) =>
      loadAssets(resources, folderOf(body.file), header.$assets ?? {}),
    ),
  ]);
  const assets: LoadedAssets = {
    sheets: new Map([shared, ...perFile].flatMap(({ sheets }) => [...sheets])),
    sounds: new Map([shared, ...perFile].flatMap(({ sounds }) => [...sounds])),
    failures: shared.failures,
  };
  filesWithAssets.forEach((owner, i) => {
    const prefixLength = 'prefix' in owner ? owner.prefix.length : 0;
    for (const [name, error] of perFile[i].failures) {
      faults.push(
        ...faultsOf(error, (message) => owner.body.faultAt(['$assets', name.slice(prefixLength)], message)),
      );
    }
  });
  for (const name of Object.keys($flags).filter((each) => !Object.hasOwn(project.flags, each))) {
    faults.push(
      stage!.body.faultAt(
        ['$flags', name],
        `this build has no flag "${name}"; a new flag needs a new build`,
        'key',
      ),
    );
  }

  const rows = Object.fromEntries(
    tables.map(([name, table]) => [
      name,
      table ? Object.keys(table.body.value ?? {}) : (project.tables[name] ?? []),
    ]),
  );
  const scope: Scope = {
    project,
    assets: Object.assign({}, screen.assets, ...filesWithAssets.map(({ header }) => header.$assets)),
    sheets: assets.sheets,
    rows,
    own: undefined,
  };

  const flags = startingFlags(project);
  const tableNamed = new Map(tables);

  const links: Links = {
    resources,
    sheets: assets.sheets,
    pending: [],
    results: new Map(),
    contents: [],
    faults,
  };

  async function check<Data>(
    json: JsonFile | undefined,
    schema: z.core.$ZodType,
    isTable?: true,
  ): Promise<Data> {
    if (!json) return undefined as Data;
    const entriesOf = (field: string): Record<string, unknown> => ({
      ...(tableNamed.get(field)?.body.value as object),
      ...(json.value as Record<string, object> | null)?.[field],
    });
    const namesFor = namesIn({ ...scope, own: json.value });
    const namesOf: Resolver = (reference) => ({
      noun: nounFor(reference),
      listedIn: reference.to === 'row' ? tableNamed.get(reference.of)?.body.file : undefined,
      names: namesFor(reference),
    });
    const inspector = { project, flags, file: json.file, wantsWarnings, links, entriesOf };
    const run: Check = async (resolve) => {
      const result = validate(json, schema, { resolve, inspector });
      if (links.pending.length === 0) return result;
      await Promise.all(links.pending.splice(0));
      return run(resolve);
    };
    if (!isTable) await shortcuts?.loadLinks(json, schema, inspector);
    const result = await (isTable && shortcuts
      ? shortcuts.checkTable(json.file, namesOf, run)
      : run(namesOf));
    faults.push(...result.faults);
    checked.push(json.value);
    return result.data as Data;
  }

  // One at a time, so that the fingerprint takes them in a fixed order.
  const data: Pick<ScreenData, 'stage' | 'tables' | 'stageLists'> = {
    stage: await check(stage?.body, screen.stage!),
    tables: {},
    stageLists: {},
  };
  for (const [name, table] of tables)
    data.tables[name] = await check(table?.body, schemaOfTable(screen.tables![name]), true);
  for (const { owner, names, files } of lists) {
    const schema = screen.stageLists![owner];
    data.stageLists[owner] = [];
    for (const [i, file] of files.entries()) {
      const fields = await check<object>(file?.body, schema);
      data.stageLists[owner].push({ ...fields, name: names[i] });
    }
  }
  checked.push(...links.contents);
  // `check` goes on to the screen's own rules, which a mere warning must not hide.
  if (!shortcuts || faults.some((fault) => !fault.isWarning)) throwFaults(faults);
  function stageError(path: Path, message: string): Error {
    const fault = stage?.body.faultAt(path, message);
    return fault ? Object.assign(new Error(formatFault(fault)), { faults: [fault] }) : new Error(message);
  }
  return {
    ...data,
    assets,
    stageError,
    warnings: faults,
    fingerprint: shortcuts ? 0 : hashText(JSON.stringify(checked)),
  };
}
