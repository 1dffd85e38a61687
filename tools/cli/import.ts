import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { formatFault, throwFaults } from '../../runtime/faults/fault.ts';
import { convert, refuseIfHuge } from '../convert/convert.ts';
import { nearestFiles } from '../convert/nearest-files.ts';
import { FORMATS } from '../models/formats.ts';
import type { Command, OptionValues, Terminal } from './command.ts';
import { MODEL_OPTIONS, readModelOptions } from './model-options.ts';

interface Request {
  /** As it was typed. */
  file: string;
  /** Full paths. */
  out: string;
  preview?: string;
  options: OptionValues;
  terminal: Terminal;
  read(file: string): Uint8Array;
}

/** What to write, each with its full path. */
type Outputs = [file: string, contents: Uint8Array | string][];

function withSlashes(file: string): string {
  return file.split(path.sep).join('/');
}

async function importData({ file, out, preview, options, terminal, read }: Request): Promise<Outputs> {
  const misplaced = Object.keys(MODEL_OPTIONS).find((name) => name in options);
  if (misplaced) throw new Error(`--${misplaced} is for a model (${Object.keys(FORMATS).join(', ')})`);
  const folder = path.dirname(out);
  const { converter, data, faults, emitted } = await convert(withSlashes(file), read, {
    stem: path.parse(out).name,
    nearest: (ending) => nearestFiles(terminal.cwd, file, ending),
    pathTo: (name) => withSlashes(path.relative(folder, path.resolve(terminal.cwd, name))),
  });
  if (!converter) faults[0].message += `, or a model (${Object.keys(FORMATS).join(', ')})`;
  if (!data) throwFaults(faults);
  for (const warning of faults) terminal.complain(formatFault(warning));

  const outputs: Outputs = [...emitted].map(([name, bytes]) => [path.join(folder, name), bytes]);
  outputs.push([out, `${JSON.stringify(data)}\n`]);
  if (preview) {
    if (!converter!.preview) throw new Error(`a ${converter!.kind} has no preview`);
    const readImage = (name: string): Uint8Array => emitted.get(name) ?? read(path.resolve(folder, name));
    outputs.push([preview, await converter!.preview(data as never, readImage)]);
  }
  return outputs;
}

async function importModel({ file, out, preview, options, terminal, read }: Request): Promise<Outputs> {
  const settings = readModelOptions(options);
  // A screen knows a sheet by this ending.
  if (!/\.json$/i.test(out)) throw new Error(`--out must end in .json, unlike "${options.out}"`);
  read(file);
  // The canvas library is slow to load, so these wait until there is a model.
  const { readModel } = await import('../models/read-model.ts');
  const { bake } = await import('../models/bake.ts');
  const { asepriteJson, previewOf } = await import('../models/sheet-files.ts');

  const warn = (message: string): void => terminal.complain(`${file}: warning: ${message}`);
  const sheet = await readModel({ file: path.resolve(terminal.cwd, file), read, warn })
    .then((model) => bake(model, settings))
    .catch((cause: Error) => {
      throw new Error(`${file}: ${cause.message}`, { cause });
    });
  const tags = sheet.tags.map(({ name }) => name);
  const runs = tags.flatMap((name, i) =>
    i % settings.directions > 0 ? [] : [...new Set([name, tags[i + settings.directions - 1]])].join(' to '),
  );
  terminal.print(`Frames: ${sheet.frames.length}. Tags: ${runs.join(', ')}`);
  // Not plain `hero.png`, which is often the model's own texture, or the preview.
  const image = out.replace(/json$/i, 'sheet.png');
  const outputs: Outputs = [
    [image, await sheet.picture.encode('png')],
    [out, asepriteJson(sheet, path.basename(image))],
  ];
  return preview ? [...outputs, [preview, await previewOf(sheet)]] : outputs;
}

const command: Command = {
  about: 'Convert a map or a chart to JSON, or a 3D model to a sprite sheet',
  arguments: ['FILE'],
  options: {
    out: { type: 'string', value: 'OUT.json', about: 'Where to write it' },
    preview: { type: 'string', value: 'OUT.png', about: 'Also draw it' },
    ...MODEL_OPTIONS,
  },
  async run([file], options, terminal) {
    if (!options.out) throw new Error('say where to write it: --out OUT.json');
    const full = (name: unknown): string => path.resolve(terminal.cwd, String(name));
    const shown = (name: string): string => path.relative(terminal.cwd, name);

    const inputs: string[] = [];
    function read(name: string): Uint8Array {
      const stats = statSync(full(name), { throwIfNoEntry: false });
      if (!stats?.isFile()) throw new Error(`no file ${name}`);
      refuseIfHuge(name, stats.size);
      inputs.push(full(name));
      return readFileSync(full(name));
    }
    const importFile = Object.hasOwn(FORMATS, path.extname(file).toLowerCase()) ? importModel : importData;
    const preview = options.preview ? full(options.preview) : undefined;
    const outputs = await importFile({ file, out: full(options.out), preview, options, terminal, read });

    // Windows and macOS take names that differ only in case for one file.
    const taken = new Set(inputs.map((name) => name.toLowerCase()));
    for (const [name] of outputs) {
      if (taken.has(name.toLowerCase()))
        throw new Error(`that would overwrite ${shown(name)}; choose another name`);
      taken.add(name.toLowerCase());
    }
    for (const [name, contents] of outputs) {
      mkdirSync(path.dirname(name), { recursive: true });
      writeFileSync(name, contents);
    }
    terminal.print(`Wrote ${outputs.map(([name]) => shown(name)).join(', ')}`);
  },
};

export default command;
