import { createServer, type ViteDevServer } from 'vite';
import { findRoot } from '../project/load-project.ts';
import { viteConfig } from '../scaffold/vite-config.ts';
import { type Command, type OptionValues, type Terminal, wholeNumber } from './command.ts';

const LAST_PORT = 65_535;

export const PORT_OPTION: Command['options'] = {
  port: { type: 'string', value: 'N', about: 'Listen on this port, or fail if it is taken' },
};

/** Starts the dev server. `open` is the page to open in a browser, if any. */
export async function serve(
  options: OptionValues,
  terminal: Terminal,
  open: string | boolean,
): Promise<ViteDevServer> {
  const port = wholeNumber(options, 'port', 0);
  if (port > LAST_PORT) throw new Error(`--port goes up to ${LAST_PORT}, not ${port}`);
  const server = await createServer({
    ...(await viteConfig(findRoot(terminal.cwd), 'serve')),
    server: { ...(options.port !== undefined && { port, strictPort: true }), ...(open && { open }) },
  });
  try {
    return await server.listen();
  } catch (error) {
    // Its file watcher would keep the process alive.
    await server.close();
    throw error;
  }
}
