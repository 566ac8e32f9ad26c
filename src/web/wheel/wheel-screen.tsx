import type { VNode } from 'preact';
import { lettersFor } from '../../core/letters/letters.ts';
import { finishersOf } from '../../games/wheel/narration.ts';
import { wheelPresenter } from '../../games/wheel/presenter.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import type { RoomView } from '../../room/protocol.ts';
import { membersOf, ownGuest } from '../../room/room-client.ts';
import { spokenBoard } from '../../text/speech.ts';
import { Board } from '../components/board.tsx';
import { Clock } from '../components/clock.tsx';
import { Confetti } from '../components/decorations.tsx';
import { Header, Notes } from '../components/frames.tsx';
import { Podium } from '../components/podium.tsx';
import { type GameScreenProps, usePresenter } from '../hooks.ts';
import { text } from '../text.ts';
import { Controls } from './controls.tsx';
import { Envelope } from './envelope.tsx';
import { ScoreCards } from './score-cards.tsx';
import { Wheel } from './wheel.tsx';

export function WheelScreen(props: GameScreenProps<'wheel'>): VNode {
  const { match, room } = props;
  const { shown, press } = usePresenter(props, wheelPresenter);
  const { frame, input, typed, notes } = shown;
  const { view } = frame;
  const ownSeat = ownGuest(room)?.seat ?? null;
  if (input === 'ending') {
    return <Podium notes={notes} finishers={finishersOf(view, text)} ownSeat={ownSeat} />;
  }
  const letters = lettersFor(view);
  const { timer, called, bonus } = view;
  const isCovered = typed !== undefined || input === 'buzz' || (input === 'choice' && !view.mystery);
  const isUp = input === 'move' || input === 'buzz' || input === 'choice';
  const up = input === 'none' && view.phase !== 'toss-up' && membersOf(room, view.current)[0];
  const question = up && !up.isBotPlaying && !view.tossUp ? text.wheel.prompts.playing(up.name) : shown.question;
  const latest = frame.told.at(-1)?.event;
  const role = roleOf(view, room);
  return (
    <main
      class="stage column studio"
      data-moves={isUp ? '' : undefined}
      data-covered={isCovered ? '' : undefined}
      data-solving={typed === 'solve' ? '' : undefined}
    >
      <Header title={shown.title}>
        {timer && view.phase !== 'toss-up' && (
          <Clock until={timer.until} length={timer.until - timer.from} now={match.now} />
        )}
      </Header>
      <section class="puzzle column">
        <Board
          tiles={view.tiles}
          letters={letters}
          direction={view.direction}
          fresh={frame.fresh}
          solving={shown.solving}
          hasWall
        />
        {view.category && <h2 class="category bright pill fine">{view.category}</h2>}
      </section>
      <section class="players">
        <ScoreCards view={view} room={room} />
        {role && <p class="role accent fine">{role}</p>}
      </section>
      <Notes
        notes={[...notes, { text: question, tone: isUp ? 'strong' : 'quiet' }]}
        // A toss-up turns its tiles faster than a board can be said.
        spoken={view.phase === 'toss-up' ? [] : [spokenBoard(view.tiles, letters.upper, text)]}
      />
      <section class="centrepiece column">
        {bonus ? <Envelope prize={bonus.prize} /> : <Wheel frame={frame} />}
        {called.length > 0 && (
          <p class="fine">
            <span class="quiet">{text.wheel.called}</span> <b dir="auto">{called.map(letters.upper).join(' ')}</b>
          </p>
        )}
      </section>
      <Controls shown={shown} press={press} />
      {latest?.seat === ownSeat && /-(won|solved)$/.test(latest.type) && <Confetti />}
    </main>
  );
}

/** The guest's part in the game, unless it is the plain one of having a seat to themselves. */
function roleOf(view: WheelView, room: RoomView): string {
  const own = ownGuest(room);
  if (!own || own.seat === null) return text.room.watching;
  const team = view.seats[own.seat]?.name ?? own.name;
  const members = membersOf(room, own.seat);
  const [up = own] = members;
  if (team === own.name) return '';
  if (view.phase === 'toss-up' || view.current === own.seat)
    return `${team}: ${members.map(({ name }) => name).join(', ')}`;
  return up === own ? text.page.yourTeamTurn(team) : text.page.teamTurn(team, up.name);
}
