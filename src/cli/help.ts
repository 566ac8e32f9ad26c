import { type Command, Help, Option } from 'commander';
import { capitalised } from '../text/grammar.ts';

/** An 80x24 terminal, less the line of the next prompt. */
const SCREEN = { width: 79, height: 23 };

/** `--help` explains as many of the first flags as fit one screen, and `--help-all` explains them all. */
export function addHelp(command: Command, examples: readonly string[]): void {
  command.configureHelp({ formatHelp: (_, helper) => fittedHelp(command, helper, examples) });
  command.addOption(new Option('--help-all', 'explain every flag').hideHelp());
  command.on('option:help-all', () => {
    command.configureHelp({ formatHelp: (_, helper) => helpText(command, helper, examples, Infinity) });
    command.help();
  });
}

function fittedHelp(command: Command, helper: Help, examples: readonly string[]): string {
  for (let explained = command.options.length + 1; ; explained--) {
    const help = helpText(command, helper, examples, explained);
    if (explained === 0 || help.trimEnd().split('\n').length <= SCREEN.height) return help;
  }
}

function helpText(command: Command, helper: Help, examples: readonly string[], explained: number): string {
  const flags = helper.visibleOptions(command).filter((option) => option.long !== '--help');
  // A flag that an example shows is always explained.
  const inExamples = examples.join(' ').split(' ');
  const shown = flags.filter(({ long = '' }, i) => i < explained || inExamples.includes(long));
  const usageOf = (sub: Command): string => helper.subcommandTerm(sub).replace(' [options]', '');
  const commands = command.commands.map((sub) => [usageOf(sub), sub.description()]);
  const described = [
    [...commands, ...helper.visibleArguments(command).map((argument) => [argument.name(), argument.description])],
    [
      ...shown.map((option) => [option.flags, option.description]),
      ...(shown.length < flags.length ? [['--help-all', 'explain the other flags too']] : []),
    ],
  ];
  const termWidth = Math.max(...described.flat().map(([term = '']) => term.length));
  const layout = Object.assign(new Help(), { helpWidth: SCREEN.width });
  const item = ([term = '', about = '']: string[]): string => layout.formatItem(term, termWidth, about, layout);
  const summary = capitalised(command.description()).replace(/\.?$/, '.');
  const sections = [
    [`Usage: ${helper.commandUsage(command)}`, layout.boxWrap(summary, SCREEN.width)],
    ...described.map((rows) => rows.map(item)),
    examples.map((example, i) => `${i === 0 ? 'Examples:' : '         '} ${example}`),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? `${lines.join('\n')}\n` : [])).join('\n');
}
