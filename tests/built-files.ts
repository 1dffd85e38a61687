import { createLogger, build, type Rolldown } from 'vite';
import { gameflag } from '../tools/vite/index.ts';
import { type Files, tempProject } from './temp-project.ts';

export interface BuiltFiles {
  /** By path in the site, without `public/`. */
  site: Map<string, Buffer>;
  said: string;
  warnings: string[];
}

/** Builds a `tempProject` in memory. */
export async function builtFiles(files: Files): Promise<BuiltFiles> {
  const [said, warnings]: string[][] = [[], []];
  const { output } = (await build({
    root: tempProject({ 'index.html': '<!doctype html>', ...files }).root,
    configFile: false,
    logLevel: 'warn',
    customLogger: { ...createLogger(), info: (text) => said.push(text), warn: (text) => warnings.push(text) },
    plugins: [gameflag()],
    build: { write: false },
  })) as Rolldown.RolldownOutput;
  const site = new Map(
    output.map((file) => [file.fileName, Buffer.from(file.type === 'chunk' ? file.code : file.source)]),
  );
  return { site, said: said.join('\n'), warnings };
}
