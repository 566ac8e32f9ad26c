import type { WheelMove, WheelView } from '../engine/wheel/types.ts';
import { type Catalogue, catalogueFor } from '../text/catalogue.ts';

const COMMANDS = ['spin', 'buy', 'solve', 'pass'] as const;

/** The moves that a line asks for. Whether they are legal is for the engine to say. */
export function readMoves(line: string, view: WheelView, text: Catalogue): WheelMove[] {
  if (line === '') return [{ type: 'spin' }];
  const [first = '', ...rest] = line.split(' ');
  const command = COMMANDS.find((name) =>
    [text, catalogueFor('en')].some(({ wheel }) => wheel.commands[name] === first.toLowerCase()),
  );
  if (command === 'spin' || command === 'pass') return [{ type: command }];
  if (command) return [{ type: command, text: rest.join(' ') }];
  // The bonus letters may come on one line: "c d m a".
  const calls = view.phase === 'bonus-pick' ? line.split(/[ ,]+/) : [line];
  return calls.map((call) => ({ type: 'call', text: call }));
}
