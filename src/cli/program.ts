import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { tidyText } from '../lists/reader/tidy.ts';
import { defineHost } from './commands/host.ts';
import { defineJoin } from './commands/join.ts';
import { defineLearn } from './commands/learn.ts';
import { defineClimb, defineHangman, defineResume, defineWheel } from './commands/play.ts';
import { defineQuiz } from './commands/quiz.ts';
import { defineSolve } from './commands/solve.ts';
import { defineStats } from './commands/stats.ts';
import { defineWords } from './commands/words.ts';
import { Failure } from './context.ts';
import { addHelp, withExamples } from './help.ts';

/** In the order of the help. Hangman is the program's own action. */
const COMMANDS = [
  defineWheel,
  defineClimb,
  defineLearn,
  defineQuiz,
  defineHost,
  defineJoin,
  defineResume,
  defineStats,
  defineWords,
  defineSolve,
  defineHangman,
];

export function createProgram(): Command {
  const program = new Command('hangwheel')
    .description('Hangman and a wheel game for the terminal. With no command, it plays hangman.')
    .enablePositionalOptions()
    .exitOverride();
  for (const define of COMMANDS) define(program);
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
  const names = program.commands.map((known) => known.name()).join(', ');
  throw new Failure(
    `"${tidyText(word)}" is not a command. Use one of: ${names}. To play a word file, put --words before it.`,
  );
}
