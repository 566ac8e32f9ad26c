import type { Entry } from '../entry.ts';
import type { Viewer } from '../game.ts';
import type { HangmanView } from '../hangman/types.ts';
import { view as wordView } from '../hangman/view.ts';
import { letterOptionsOf, lettersFor } from '../letters.ts';
import { countHidden } from '../tiles.ts';
import { directionOf } from '../writing/direction.ts';
import { type Racer, type RacerState, type RaceState, type RaceView, STANDINGS_MS } from './types.ts';

/** How much of the standings a phone shows. */
const LEADERS = 10;

/** Built field by field, so that neither the answer nor another racer's letters can reach anyone early. */
export function view(state: RaceState, viewer: Viewer): RaceView {
  const { setup, phase, round, deadline } = state;
  const { answer, clue, category } = setup.entries[round] as Entry;
  const isGuessing = phase === 'guessing';
  const letters = lettersFor(setup);
  const solved = letters.tiles(answer);
  const blank = solved.map((tile) => (letters.isLetter(tile) ? null : tile));
  const racing = state.racers.flatMap((racer, seat) => (racer.status === 'left' ? [] : { racer, seat }));
  const describe = ({ racer, seat }: (typeof racing)[number]): Racer => {
    const { missing, mistakes, lives, usedClue } = wordView(racer.board);
    const { name, status, points, score } = racer;
    const place = 1 + racing.filter((other) => other.racer.score > score).length;
    return {
      seat,
      name,
      status,
      progress: 1 - missing / countHidden(blank),
      mistakes,
      lives,
      usedClue,
      points,
      score,
      place,
    };
  };

  const own = racing.find(({ seat }) => seat === viewer);
  const word = own ? ownWord(own.racer, isGuessing) : null;
  const ranked = isGuessing ? racing : racing.toSorted((a, b) => b.racer.score - a.racer.score);
  return {
    ...letterOptionsOf(setup),
    phase,
    round,
    rounds: setup.entries.length,
    clock: deadline === undefined ? null : { deadline, length: isGuessing ? setup.time : STANDINGS_MS },
    category,
    direction: directionOf(answer),
    tiles: isGuessing ? blank : solved,
    answer: isGuessing ? null : answer,
    clue: isGuessing ? '' : clue,
    word,
    you: own ? describe(own) : null,
    racers: (viewer === 'spectator' ? ranked : ranked.slice(0, isGuessing ? 0 : LEADERS)).map(describe),
    done: racing.filter(({ racer }) => racer.status !== 'playing').length,
    total: racing.length,
    moves: word?.moves.filter((move) => move !== 'hint') ?? [],
  };
}

function ownWord({ board, status }: RacerState, isGuessing: boolean): HangmanView {
  const word = wordView(board);
  const moves = status === 'playing' ? word.moves.filter((move) => move !== 'hint') : [];
  if (!isGuessing || word.status !== 'lost') return { ...word, moves };
  return { ...word, moves, answer: null, clue: word.usedClue ? word.clue : '' };
}
