import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { tidyText } from '../lists/reader/tidy.ts';
import { defineHangman } from './commands/hangman.ts';
import { Failure } from './failure.ts';
import { addHelp, withExamples } from './help.ts';

/** Each command but the default one, in the order of the help. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  wheel: async () => (await import('./commands/wheel.ts')).defineWheel,
  climb: async () => (await import('./commands/climb.ts')).defineClimb,
  quiz: async () => (await import('./commands/quiz.ts')).defineQuiz,
  host: async () => (await import('./commands/host.ts')).defineHost,
  join: async () => (await import('./commands/join.ts')).defineJoin,
  resume: async () => (await import('./commands/resume.ts')).defineResume,
  stats: async () => (await import('./commands/stats.ts')).defineStats,
  words: async () => (await import('./commands/words.ts')).defineWords,
  solve: async () => (await import('./commands/solve.ts')).defineSolve,
};

/** Only the help needs the commands that the arguments do not name. */
function commandsFor(args: readonly string[]): Promise<((program: Command) => void)[]> {
  const asksForHelp = args.some((arg) => /^(help$|-h|--help)/.test(arg));
  return Promise.all(
    Object.entries(COMMANDS).flatMap(([name, load]) => (asksForHelp || args.includes(name) ? load() : [])),
  );
}

/** The program, with as much of it loaded as these arguments can reach. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('hangwheel')
    .description('Hangman and a wheel game for the terminal. With no command, it plays hangman.')
    .enablePositionalOptions()
    .exitOverride();
  for (const define of [...(await commandsFor(args)), defineHangman]) define(program);
  program.version(manifest.version);
  for (const command of [program, ...program.commands]) {
    const help = command === program ? 'hangwheel --help' : `hangwheel ${command.name()} --help`;
    addHelp(command);
    command.configureOutput({ outputError: (message, write) => write(`hangwheel: ${reworded(message, help)}\n`) });
  }
  return withExamples(program, 'hangwheel --words week3.csv --lang fi')
    .helpCommand(true)
    .allowExcessArguments()
    .hook('preSubcommand', passFlagsOn)
    .hook('preAction', refuseUnknownCommand);
}

/** Commander's message on one line, with what to do. It quotes the arguments, which could hold control codes. */
function reworded(message: string, help: string): string {
  const cause = tidyText(message.replace(/^error: /, ''));
  if (cause.includes('cannot be used with')) return `${cause}. Leave one of them out.`;
  return /[.)]$/.test(cause) ? cause : `${cause}. See: ${help}`;
}

/** `hangwheel --lang fi wheel` means `hangwheel wheel --lang fi`. */
function passFlagsOn(program: Command, command: Command): void {
  for (const option of program.options) {
    const name = option.attributeName();
    if (program.getOptionValueSource(name) !== 'cli') continue;
    if (!command.options.some((own) => own.long === option.long)) {
      throw new Failure(
        `${option.long} cannot be used with "${command.name()}". See: hangwheel ${command.name()} --help`,
      );
    }
    command.setOptionValueWithSource(name, program.getOptionValue(name), 'cli');
  }
}

function refuseUnknownCommand(program: Command, command: Command): void {
  const [word] = program.args;
  if (command !== program || word === undefined) return;
  const names = Object.keys(COMMANDS).join(', ');
  throw new Failure(
    `"${tidyText(word)}" is not a command. Use one of: ${names}. To play a word file, put --words before it.`,
  );
}
