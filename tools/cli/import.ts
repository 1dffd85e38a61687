import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { formatFault, throwFaults } from '../../runtime/faults/fault.ts';
import { convert, refuseIfHuge } from '../convert/convert.ts';
import type { Command } from './command.ts';

function withSlashes(file: string): string {
  return file.split(path.sep).join('/');
}

const command: Command = {
  about: 'Convert a map or a chart to JSON',
  arguments: ['FILE'],
  options: {
    out: { type: 'string', value: 'OUT.json', about: 'Where to write it' },
    preview: { type: 'string', value: 'OUT.png', about: 'Also draw it' },
  },
  async run([file], options, terminal) {
    if (!options.out) throw new Error('say where to write it: --out OUT.json');
    const full = (name: string): string => path.resolve(terminal.cwd, name);
    const out = full(String(options.out));
    const folder = path.dirname(out);

    function read(name: string): Uint8Array {
      const stats = statSync(full(name), { throwIfNoEntry: false });
      if (!stats?.isFile()) throw new Error(`no file ${name}`);
      refuseIfHuge(name, stats.size);
      return readFileSync(full(name));
    }
    const { converter, data, faults, emitted, sources, assets } = await convert(withSlashes(file), read, {
      stem: path.parse(out).name,
      pathTo: (name) => withSlashes(path.relative(folder, full(name))),
    });
    if (!data) throwFaults(faults);
    for (const warning of faults) terminal.complain(formatFault(warning));

    const files = new Map([...emitted].map(([name, bytes]) => [path.join(folder, name), bytes]));
    files.set(out, Buffer.from(`${JSON.stringify(data)}\n`));
    if (options.preview) {
      if (!converter!.preview) throw new Error(`a ${converter!.kind} has no preview`);
      const readImage = (name: string): Uint8Array => emitted.get(name) ?? read(path.resolve(folder, name));
      files.set(full(String(options.preview)), await converter!.preview(data as never, readImage));
    }
    const overwritten = [...sources, ...assets].find((name) => files.has(full(name)));
    if (overwritten) throw new Error(`that would overwrite ${overwritten}; choose another name`);
    for (const [name, bytes] of files) {
      mkdirSync(path.dirname(name), { recursive: true });
      writeFileSync(name, bytes);
    }
    terminal.print(`Wrote ${[...files.keys()].map((name) => path.relative(terminal.cwd, name)).join(', ')}`);
  },
};

export default command;
