import type { Command } from './command.ts';
import { PORT_OPTION, serve } from './serve.ts';

const command: Command = {
  about: 'Open the editor, with the game running beside what you change',
  options: PORT_OPTION,
  async run(_, options, terminal) {
    // With no terminal, nobody is there to look at a browser.
    const server = await serve(options, terminal, terminal.ask !== undefined && '/?edit');
    terminal.print(`The editor is at ${server.resolvedUrls!.local[0]}?edit`);
    server.bindCLIShortcuts({ print: true });
  },
};

export default command;
