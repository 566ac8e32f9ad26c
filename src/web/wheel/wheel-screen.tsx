import type { VNode } from 'preact';
import type { MatchClient } from '../../core/client.ts';
import { lettersFor } from '../../core/letters/letters.ts';
import { boardText } from '../../core/letters/tiles.ts';
import type { Seat } from '../../core/seat.ts';
import { ranking, roundName, seatLabel } from '../../games/wheel/narration.ts';
import { isTurnedBy } from '../../games/wheel/rules/board.ts';
import { describeStep } from '../../games/wheel/step-narration.ts';
import type { RoomView } from '../../room/protocol.ts';
import { Board } from '../components/board.tsx';
import { Clock } from '../components/clock.tsx';
import { Confetti } from '../components/confetti.tsx';
import { Header } from '../components/header.tsx';
import { Notes } from '../components/notes.tsx';
import { Podium } from '../components/podium.tsx';
import { text } from '../text.ts';
import { Controls } from './controls.tsx';
import { Envelope } from './envelope.tsx';
import { notesOn, roleOf } from './notes.ts';
import { ScoreCards } from './score-cards.tsx';
import { useMoves } from './use-moves.ts';
import { type Moment, usePlayback } from './use-playback.ts';
import { Wheel } from './wheel.tsx';

interface Props {
  readonly match: MatchClient<'wheel'>;
  readonly room: RoomView;
}

export function WheelScreen({ match, room }: Props): VNode {
  const moment = usePlayback(match);
  const view = moment.isLive ? moment.view : { ...moment.view, moves: [] };
  const moves = useMoves(view, match);
  const ownSeat = room.guests.find(({ id }) => id === room.you)?.seat ?? null;

  if (view.phase === 'over' && moment.isLive) {
    const finishers = ranking(view).map((row) => ({ ...row, name: seatLabel(view.seats[row.seat] as Seat, text) }));
    return (
      <Podium
        headline={describeStep({ event: { type: 'over', seat: 0 }, view }, text)}
        finishers={finishers}
        ownSeat={ownSeat}
      >
        {view.tiles.length > 0 && text.hangman.answer(boardText(view.tiles))}
      </Podium>
    );
  }

  const letters = lettersFor(view);
  const { timer, called, bonus } = view;
  const isCovered = moves.opened !== undefined || view.moves.includes('buzz') || view.moves.includes('choose');
  const latest = moment.steps.at(-1)?.event;
  const role = roleOf(view, room);
  return (
    <main
      class="stage studio"
      data-moves={view.moves.length > 0 ? '' : undefined}
      data-covered={isCovered ? '' : undefined}
      data-solving={moves.opened === 'solve' ? '' : undefined}
    >
      <Header title={roundName(view, text)}>
        {timer && view.phase !== 'toss-up' && (
          <Clock until={timer.until} length={timer.until - timer.from} now={match.now} />
        )}
      </Header>
      <section class="puzzle">
        <Board
          tiles={view.tiles}
          letters={letters}
          direction={view.direction}
          fresh={freshPlaces(moment)}
          solving={moves.opened === 'solve' ? moves.solution.solving : undefined}
          hasWall
        />
        {view.category && <h2 class="category">{view.category}</h2>}
      </section>
      <section class="players">
        <ScoreCards view={view} ownSeat={ownSeat} />
        {role && <p class="role">{role}</p>}
      </section>
      <Notes notes={notesOn({ ...moment, view }, moves, room)} />
      <section class="centrepiece">
        {bonus ? <Envelope prize={bonus.prize} /> : <Wheel moment={moment} />}
        {called.length > 0 && (
          <p class="called">
            <span class="quiet">{text.wheel.called}</span> <bdi>{called.map(letters.upper).join(' ')}</bdi>
          </p>
        )}
      </section>
      {view.moves.length > 0 && <Controls view={view} moves={moves} />}
      {latest?.seat === ownSeat && /-(won|solved)$/.test(latest.type) && <Confetti />}
    </main>
  );
}

/** The tiles that the latest step turned. */
function freshPlaces({ steps, view, isSpinning }: Moment): number[] {
  const event = isSpinning ? undefined : steps.at(-1)?.event;
  if (!event || event.type === 'picked') return [];
  if (event.type === 'tile-turned') return [event.place];
  const keys = 'keys' in event ? event.keys : 'key' in event ? [event.key] : [];
  return view.tiles.flatMap((tile, place) => (tile && isTurnedBy(tile, keys, view) ? place : []));
}
