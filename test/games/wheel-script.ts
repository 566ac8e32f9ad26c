import { TICK } from '../../src/core/game.ts';
import { boardText } from '../../src/core/letters/tiles.ts';
import { wheel } from '../../src/games/wheel/rules/game.ts';
import { BARE_MOVES } from '../../src/games/wheel/rules/types.ts';
import { setupOf } from './wheel-setup.ts';

/**
 * Plays steps with semicolons between them. A lone character spins 500 and calls it, "=n" spins that wedge, "buzz 1" is
 * that seat's, and "tick" waits for the deadline. Any other step is a move's type and its text.
 */
export function run(options, script) {
  let state = wheel.start(setupOf({ wedges: [500], ...options }));
  let [refusal, at, events] = [undefined, 0, []];
  const move = (next, seat = wheel.active(state)[0]) => {
    const outcome = wheel.play(state, { seat, at, move: next });
    refusal = outcome.refusal;
    state = outcome.state ?? state;
    events = outcome.events?.map(({ event }) => event) ?? [];
  };
  const spin = (wedge) => {
    state = { ...state, part: { ...state.part, wedges: [Number(wedge) || wedge] } };
    move({ type: 'spin' });
  };
  for (const step of script.split(';').filter(Boolean)) {
    const [type, ...words] = step.split(' ');
    if (step.startsWith('=')) spin(step.slice(1));
    else if (type === 'tick') {
      at = wheel.deadline(state) ?? at;
      move(TICK, 'clock');
    } else if (type === 'choose') move({ type, choice: Number(words[0]) });
    else if (BARE_MOVES.includes(type)) move({ type }, words[0] && Number(words[0]));
    else if (step.length > 1) move({ type, text: words.join(' ') });
    else {
      spin(500);
      move({ type: 'call', text: step });
    }
  }
  const active = wheel.active(state);
  const view = wheel.view(state, active[0] ?? 'spectator');
  return { ...view, board: boardText(view.tiles), refusal, active, events, told: events.map(({ type }) => type) };
}
