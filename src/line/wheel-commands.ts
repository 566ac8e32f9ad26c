import type { WheelMove, WheelView } from '../games/wheel/rules/types.ts';
import type { Catalogue } from '../text/catalogue.ts';

const COMMANDS = { spin: 'spin', buy: 'buy', solve: 'solve', pass: 'pass' } as const;
/** These are commands only where they are legal. Elsewhere "flip" may be four bonus letters. */
const OCCASIONAL_COMMANDS = { buzz: 'buzz', keep: 'keep', gamble: 'flip', 'give-up': 'concede' } as const;
const ENGLISH = { ...COMMANDS, ...OCCASIONAL_COMMANDS };

/** The move that a line asks for. Whether it is legal is for the engine to say. */
export function readMove(line: string, view: WheelView, text: Catalogue): WheelMove {
  if (line === '') return { type: usualMove(view) };
  // Where marks are hidden, a question mark after a spin is a call.
  if (line === '?' && !(view.traits.hidesMarks && view.phase === 'guess')) return { type: 'clue' };
  const [first = '', ...rest] = line.split(' ');
  const command = (Object.keys(ENGLISH) as (keyof typeof ENGLISH)[])
    .filter((type) => type in COMMANDS || view.moves.includes(type))
    .find((type) => [ENGLISH[type], text.wheel.commands[type]].includes(first.toLowerCase()));
  if (command === 'buy' || command === 'solve') return { type: command, text: rest.join(' ') };
  if (command) return { type: command };
  if (view.moves.includes('choose')) return { type: 'choose', choice: choiceOf(line, view) };
  return { type: view.moves.includes('pick') ? 'pick' : 'call', text: line };
}

/** How to type the legal moves that are more than a letter. */
export function howToMove(view: WheelView, { wheel: { howTo } }: Catalogue): string[] {
  return view.moves.flatMap((type) => {
    if (type === 'pass' && usualMove(view) === 'pass') return howTo.wait;
    return type in howTo ? howTo[type as keyof typeof howTo] : [];
  });
}

/** What an empty line does. */
function usualMove({ moves, tossUp }: WheelView): 'spin' | 'buzz' | 'pass' {
  if (moves.includes('buzz')) return 'buzz';
  return tossUp && moves.includes('pass') ? 'pass' : 'spin';
}

/** By its number or its category. Any other line names a choice that is not there. */
function choiceOf(line: string, { bonus }: WheelView): number {
  const choices = bonus?.choices ?? [];
  const place = choices.findIndex(({ category }, i) =>
    [String(i + 1), category.toLowerCase()].includes(line.toLowerCase()),
  );
  return place < 0 ? choices.length : place;
}
