import { Console } from 'node:console';
import { Writable } from 'node:stream';

/** Sends what the game logs during `work` to `print`, or drops it, so that stdout holds only the command's output. */
export async function divertConsole<Result>(
  work: () => Promise<Result>,
  print?: (text: string) => void,
): Promise<Result> {
  const real = globalThis.console;
  const sink = new Writable({
    write(chunk, _encoding, done): void {
      print?.(String(chunk).replace(/\n$/, ''));
      done();
    },
  });
  globalThis.console = new Console(sink);
  try {
    return await work();
  } finally {
    globalThis.console = real;
  }
}
