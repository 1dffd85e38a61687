import { formatFault, printable } from '../../runtime/faults/fault.ts';
import { compileAlone } from '../yarn/play/compile-alone.ts';
import { playAlone, type Shown } from '../yarn/play/play-alone.ts';
import { type Command, type OptionValues, type Terminal, wholeNumber } from './command.ts';
import { readYarnFile } from './yarn-file.ts';

type Options = Extract<Shown, { options: unknown }>['options'];

function choicesIn({ choose = '' }: OptionValues): number[] {
  const typed = String(choose).trim();
  if (!/^(\d+\s*(,\s*\d+\s*)*)?$/.test(typed))
    throw new Error(
      `--choose takes numbers with commas between them, such as 2,1, not ${JSON.stringify(typed)}`,
    );
  return typed ? typed.split(',').map(Number) : [];
}

function asJson(shown: Shown): object {
  if ('line' in shown) return { line: shown.line.text };
  return 'options' in shown
    ? { options: shown.options.map(({ text, available }) => ({ text, available })) }
    : shown;
}

function asText(shown: Shown): string[] {
  if ('line' in shown) return [shown.line.text];
  if ('command' in shown) return [`<<${shown.command}>>`];
  return shown.options.map(
    ({ text, available }, i) => `  ${i + 1}. ${text}${available ? '' : ' (not available)'}`,
  );
}

function problemWith(choice: number, options: Options): string | undefined {
  if (!options[choice - 1]) return `choose a number from 1 to ${options.length}`;
  const { text, available } = options[choice - 1];
  return available ? undefined : `option ${choice}, "${printable(text)}", is not available`;
}

async function askFor(options: Options, { ask, print }: Terminal): Promise<number | undefined> {
  for (;;) {
    const typed = (await ask?.('> '))?.normalize('NFKC').trim();
    if (typed === undefined || typed === 'q') return undefined;
    const problem = problemWith(Number(typed), options);
    if (!problem) return Number(typed);
    print(`${problem}; q quits`);
  }
}

const read: Command = {
  about: 'Play a Yarn script in the terminal, with no project',
  arguments: ['FILE.yarn'],
  options: {
    node: { type: 'string', value: 'TITLE', about: 'Begin at this node, not at Start' },
    choose: { type: 'string', value: '2,1', about: 'Take these options, counted from 1, and then stop' },
    json: { type: 'boolean', about: 'Print one array of the lines, options and commands' },
    seed: { type: 'string', value: 'N', about: 'Makes dice and random numbers fall another way' },
  },
  async run([file], given, terminal): Promise<void> {
    const { cwd, print, complain } = terminal;
    const choices = choicesIn(given);
    const asks = terminal.ask !== undefined && given.choose === undefined && !given.json;
    const script = compileAlone(file, readYarnFile(cwd, file).text);
    for (const warning of script.warnings) complain(formatFault(warning));
    let used = 0;

    function nextChoice(options: Options): number | undefined {
      const choice = choices.at(used++);
      const problem = choice !== undefined && problemWith(choice, options);
      if (problem) throw new Error(`answer ${used} of --choose is ${choice}: ${problem}`);
      if (!given.json) print(choice === undefined ? '(--choose answers this question)' : `> ${choice}`);
      return choice;
    }

    const playing = playAlone(script, String(given.node ?? 'Start'), { seed: wholeNumber(given, 'seed', 0) });
    const transcript: object[] = [];
    for (let next = playing.next(); !next.done;) {
      const shown = next.value;
      if (given.json) transcript.push(asJson(shown));
      else print(asText(shown).map(printable).join('\n'));
      if ('options' in shown && shown.options.some(({ available }) => available)) {
        const choice = asks ? await askFor(shown.options, terminal) : nextChoice(shown.options);
        if (choice === undefined) break;
        next = playing.next(choice - 1);
      } else {
        // With no option available the story goes on. `--choose` may say 0 for that, or leave it out.
        if ('options' in shown && choices[used] === 0) used++;
        next = playing.next();
      }
    }
    if (given.json) print(JSON.stringify(transcript, undefined, 2));
  },
};

export default read;
