import { createServer } from 'vite';
import { findRoot } from '../project/load-project.ts';
import { viteConfig } from '../scaffold/vite-config.ts';
import { type Command, wholeNumber } from './command.ts';

const LAST_PORT = 65_535;

const command: Command = {
  about: 'Serve the game, and update it as you edit',
  options: {
    port: { type: 'string', value: 'N', about: 'Listen on this port, or fail if it is taken' },
    open: { type: 'boolean', about: 'Open the game in a browser' },
  },
  async run(_, options, terminal) {
    const port = wholeNumber(options, 'port', 0);
    if (port > LAST_PORT) throw new Error(`--port goes up to ${LAST_PORT}, not ${port}`);
    const server = await createServer({
      ...(await viteConfig(findRoot(terminal.cwd), 'serve')),
      server: {
        ...(options.port !== undefined && { port, strictPort: true }),
        ...(options.open && { open: true }),
      },
    });
    try {
      await server.listen();
    } catch (error) {
      // Its file watcher would keep the process alive.
      await server.close();
      throw error;
    }
    server.printUrls();
    server.bindCLIShortcuts({ print: true });
  },
};

export default command;
