import { runCli } from './cli.ts';

// A reader such as `head` may stop early. The command still finishes, so its exit code stays true.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// A game's own promise can fail, as an `import()` of a missing file does. Node would print Vite's stack.
process.on('unhandledRejection', (error) => {
  console.error(`a promise failed and nothing caught it: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
});

const exitCode = await runCli(process.argv.slice(2));
process.exitCode ||= exitCode;
