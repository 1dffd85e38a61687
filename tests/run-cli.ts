import { runCli } from '../tools/cli/cli.ts';

/** Runs `gameflag …args` in a folder, inside this process. */
export async function gameflagIn(
  cwd: string,
  ...args: string[]
): Promise<{ code: number; out: string; err: string }> {
  const out: string[] = [];
  const err: string[] = [];
  const code = await runCli(args, {
    cwd,
    print: (text) => void out.push(text),
    complain: (text) => void err.push(text),
  });
  return { code, out: out.join('\n'), err: err.join('\n') };
}
