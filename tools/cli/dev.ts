import type { Command } from './command.ts';
import { PORT_OPTION, serve } from './serve.ts';

const command: Command = {
  about: 'Serve the game, and update it as you edit',
  options: { ...PORT_OPTION, open: { type: 'boolean', about: 'Open the game in a browser' } },
  async run(_, options, terminal) {
    const server = await serve(options, terminal, !!options.open);
    server.printUrls();
    server.bindCLIShortcuts({ print: true });
  },
};

export default command;
