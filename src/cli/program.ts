import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { tidyText } from '../lists/reader/tidy.ts';
import { LEARN } from './commands/learn.ts';
import { CLIMB, MAIN, RESUME, WHEEL } from './commands/play.ts';
import { QUIZ } from './commands/quiz.ts';
import { HOST, JOIN } from './commands/rooms.ts';
import { STATS } from './commands/stats.ts';
import { SOLVE, WORDS } from './commands/words.ts';
import { type CommandRow, Failure, openContext } from './context.ts';
import { addHelp } from './help.ts';

/** In the order of the help. */
const COMMANDS: readonly CommandRow[] = [WHEEL, CLIMB, LEARN, QUIZ, HOST, JOIN, RESUME, STATS, WORDS, SOLVE];

export function createProgram(): Command {
  const program = new Command(MAIN.name).enablePositionalOptions().exitOverride();
  for (const row of COMMANDS) define(program.command(row.name), row);
  return define(program, MAIN)
    .version(manifest.version)
    .helpCommand(true)
    .allowExcessArguments()
    .hook('preSubcommand', passFlagsOn)
    .hook('preAction', refuseUnknownCommand);
}

function define(command: Command, { name, description, argument, examples = [], flags, run }: CommandRow): Command {
  const help = command.parent ? `hangwheel ${name} --help` : 'hangwheel --help';
  if (argument) command.argument(...argument);
  for (const option of flags.flat()) command.addOption(option);
  addHelp(command, examples);
  return command
    .description(description)
    .configureOutput({ outputError: (message, write) => write(`hangwheel: ${reworded(message, help)}\n`) })
    .action(async () => run(await openContext(command), ...command.args));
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
