import { type Command, Help, Option } from 'commander';
import { capitalised } from '../text/grammar.ts';

/** An 80x24 terminal, less the line of the next prompt. */
const SCREEN = { width: 79, height: 23 };

const examplesOf = new WeakMap<Command, readonly string[]>();

export function withExamples(command: Command, ...examples: string[]): Command {
  examplesOf.set(command, examples);
  return command;
}

/** `--help` explains as many of the first flags as fit one screen, and `--help-all` explains them all. */
export function addHelp(command: Command): void {
  command.configureHelp({ formatHelp: (_, helper) => fittedHelp(command, helper) });
  command.addOption(new Option('--help-all', 'explain every flag').hideHelp());
  command.on('option:help-all', () => {
    command.configureHelp({ formatHelp: (_, helper) => helpLines(command, helper, Infinity).join('\n') });
    command.help();
  });
}

function fittedHelp(command: Command, helper: Help): string {
  for (let explained = command.options.length + 1; ; explained--) {
    const help = helpLines(command, helper, explained).join('\n');
    if (explained === 0 || help.trimEnd().split('\n').length <= SCREEN.height) return help;
  }
}

function helpLines(command: Command, helper: Help, explained: number): string[] {
  const examples = examplesOf.get(command) ?? [];
  const flags = helper.visibleOptions(command).filter((option) => option.long !== '--help');
  // A flag that an example shows is always explained.
  const shown = flags.filter(
    ({ long }, i) =>
      i < explained ||
      examples
        .join(' ')
        .split(' ')
        .includes(long ?? ''),
  );
  const commands = command.commands.map((sub) => [
    helper.subcommandTerm(sub).replace(' [options]', ''),
    sub.description(),
  ]);
  const described = [
    [...commands, ...helper.visibleArguments(command).map((argument) => [argument.name(), argument.description])],
    [
      ...shown.map((option) => [option.flags, option.description]),
      ...(shown.length < flags.length ? [['--help-all', 'explain the other flags too']] : []),
    ],
  ];
  const termWidth = Math.max(...described.flat().map(([term = '']) => term.length));
  const layout = Object.assign(new Help(), { helpWidth: SCREEN.width });
  const sections = [
    [`Usage: ${helper.commandUsage(command)}`, layout.boxWrap(sentence(command.description()), SCREEN.width)],
    ...described.map((rows) =>
      rows.map(([term = '', about = '']) => layout.formatItem(term, termWidth, about, layout)),
    ),
    examples.map((example, i) => `${i === 0 ? 'Examples:' : '         '} ${example}`),
  ];
  return [...sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1), ''];
}

function sentence(description: string): string {
  return capitalised(description).replace(/\.?$/, '.');
}
