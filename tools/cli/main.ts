import { runCli } from './cli.ts';

// A reader such as `head` may stop early. The command still finishes, so its exit code stays true.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await runCli(process.argv.slice(2));
