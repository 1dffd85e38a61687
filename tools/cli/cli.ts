import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import { parseArgs } from 'node:util';
import { noSuch } from '../../runtime/faults/suggest.ts';
import { packageJson } from '../project/own-package.ts';
import type { Command, OptionValues, Terminal } from './command.ts';

/** Each is imported only when it is asked for, so that none waits for another's dependencies. */
const COMMANDS: Record<string, () => Promise<{ default: Command }>> = {
  new: () => import('./new.ts'),
  dev: () => import('./dev.ts'),
  edit: () => import('./edit.ts'),
  build: () => import('./build.ts'),
  check: () => import('./check.ts'),
  run: () => import('./run.ts'),
  playtest: () => import('./playtest.ts'),
  solve: () => import('./solve.ts'),
  battle: () => import('./battle.ts'),
  translate: () => import('./translate.ts'),
  add: () => import('./add.ts'),
  graph: () => import('./graph.ts'),
  flags: () => import('./flags.ts'),
  import: () => import('./import.ts'),
  read: () => import('./read.ts'),
  tag: () => import('./tag.ts'),
};

function ask(prompt: string): Promise<string | undefined> {
  const lines = createInterface(process.stdin, process.stdout);
  return new Promise<string | undefined>((resolve) => {
    lines.once('close', resolve).question(prompt, resolve);
  }).finally(() => lines.close());
}

const REAL_TERMINAL: Terminal = {
  cwd: process.cwd(),
  print: console.log,
  complain: console.error,
  ask: isatty(0) ? ask : undefined,
};

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function usageOf(name: string, command: Command): string {
  return ['gameflag', name, ...(command.arguments ?? [])].join(' ');
}

function helpFor(name: string, command: Command): string {
  const rows = Object.entries(command.options ?? {}).map(
    ([option, { value = '', about }]): [string, string] => [`--${option} ${value}`, about],
  );
  return `${usageOf(name, command)}\n\n${command.about}\n\n${columns(rows)}`.trimEnd();
}

async function overview(): Promise<string> {
  const rows = Object.entries(COMMANDS).map(async ([name, load]): Promise<[string, string]> => {
    const command = (await load()).default;
    return [usageOf(name, command), command.about];
  });
  return `${columns(await Promise.all(rows))}\n\nAdd --help to a command for its options.`;
}

async function dispatch([name = '--help', ...args]: string[], terminal: Terminal): Promise<number | void> {
  if (['--help', '-h', 'help'].includes(name)) return terminal.print(await overview());
  if (['--version', '-v'].includes(name)) return terminal.print(packageJson.version);
  if (!Object.hasOwn(COMMANDS, name)) throw new Error(noSuch('command', name, Object.keys(COMMANDS)));
  const command = (await COMMANDS[name]()).default;
  const { options = {} } = command;
  if (args.includes('--help') || args.includes('-h')) return terminal.print(helpFor(name, command));
  const unknownOption = args
    .map((arg) => /^--([^=]+)/.exec(arg)?.[1])
    .find((option) => option && !Object.hasOwn(options, option));
  if (unknownOption)
    throw new Error(
      noSuch(
        'option',
        `--${unknownOption}`,
        Object.keys(options).map((option) => `--${option}`),
      ),
    );
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const names = command.arguments ?? [];
  const fewest = names.filter((each) => !each.startsWith('[')).length;
  const most = names.at(-1)?.endsWith('...]') ? Infinity : names.length;
  if (positionals.length < fewest || positionals.length > most) {
    const surplus = positionals.length > most ? `unexpected argument "${positionals[most]}"\n` : '';
    throw new Error(`${surplus}usage: ${helpFor(name, command)}`);
  }
  return command.run(positionals, values as OptionValues, terminal);
}

/** Resolves to the exit code. */
export async function runCli(args: string[], terminal: Terminal = REAL_TERMINAL): Promise<number> {
  try {
    return (await dispatch(args, terminal)) ?? 0;
  } catch (error) {
    terminal.complain(error instanceof Error ? error.message : String(error));
    return 1;
  }
}
