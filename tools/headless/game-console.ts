import { Console } from 'node:console';
import { Writable } from 'node:stream';

/** Sends whatever the game logs during `work` to `print`, or else nowhere, so that stdout stays ours. */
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
