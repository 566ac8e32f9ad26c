import { type Command, Help, Option } from 'commander';
import { capitalised } from '../text/manner.ts';

/** An 80x24 terminal, less the line of the next prompt. */
const SCREEN = { width: 79, height: 23 };

const examplesOf = new WeakMap<Command, readonly string[]>();

export function withExamples(command: Command, ...examples: string[]): Command {
  examplesOf.set(command, examples);
  return command;
}

/** `--help` fits one screen: it explains the first flags, and names those that do not fit. `--help-all` explains all. */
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
  const flags = helper.visibleOptions(command).filter((option) => option.long !== '--help');
  const commands = command.commands.map((sub) => [
    helper.subcommandTerm(sub).replace(' [options]', ''),
    sub.description(),
  ]);
  const described = [
    [...commands, ...helper.visibleArguments(command).map((argument) => [argument.name(), argument.description])],
    flags.slice(0, explained).map((option) => [option.flags, option.description]),
  ];
  const termWidth = Math.max(...described.flat().map(([term = '']) => term.length));
  const layout = Object.assign(new Help(), { helpWidth: SCREEN.width });
  const named = flags.slice(explained).map((option) => option.long);
  const sections = [
    [`Usage: ${helper.commandUsage(command)}`, layout.boxWrap(sentence(command.description()), SCREEN.width)],
    ...described.map((rows) =>
      rows.map(([term = '', about = '']) => layout.formatItem(term, termWidth, about, layout)),
    ),
    named.length > 0 ? [layout.boxWrap(`--help-all also explains ${named.join(' ')}`, SCREEN.width)] : [],
    (examplesOf.get(command) ?? []).map((example, i) => `${i === 0 ? 'Examples:' : '         '} ${example}`),
  ];
  return [...sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1), ''];
}

function sentence(description: string): string {
  return capitalised(description).replace(/\.?$/, '.');
}
