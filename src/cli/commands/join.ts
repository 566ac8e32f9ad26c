import { type Command, Option } from 'commander';
import { checkedName } from '../../games/wheel/seats.ts';
import { addOptions, argumentParser, runOptions, settingOptions } from '../flags.ts';
import { withExamples } from '../help.ts';

export function defineJoin(program: Command): void {
  addOptions(withExamples(program.command('join'), 'hangwheel join 192.168.1.5:7272/BCDFGH --name Ana'), [
    new Option('--name <name>', 'your name in the room').argParser(argumentParser(checkedName)),
    ...settingOptions('language', 'screen'),
    ...runOptions(),
  ])
    .description("play in someone's room")
    .argument('<address>', 'what the host shows, with its room code')
    .action(async (address, options, command) => (await import('../rooms/join.ts')).join(address, options, command));
}
