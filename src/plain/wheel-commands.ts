import type { WheelMove, WheelView } from '../engine/wheel/types.ts';
import type { Catalogue } from '../text/catalogue.ts';

const COMMANDS = ['spin', 'buy', 'solve', 'pass'] as const;

/** The move that a line asks for. Whether it is legal is for the engine to say. */
export function readMove(line: string, view: WheelView, text: Catalogue): WheelMove {
  if (line === '') return { type: 'spin' };
  const [first = '', ...rest] = line.split(' ');
  const command = COMMANDS.find((name) => [name, text.wheel.commands[name]].includes(first.toLowerCase()));
  if (command === 'spin' || command === 'pass') return { type: command };
  return command
    ? { type: command, text: rest.join(' ') }
    : { type: view.moves.includes('pick') ? 'pick' : 'call', text: line };
}
