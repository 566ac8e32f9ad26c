import type { RenderableProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lettersFor } from '../core/letters/letters.ts';
import { marksOf } from '../games/wheel/moves.ts';
import { finishersOf, seatLabel } from '../games/wheel/narration.ts';
import { type WheelPresentation, wheelPresenter } from '../games/wheel/presenter.ts';
import type { WheelView } from '../games/wheel/rules/types.ts';
import type { RoomView } from '../room/protocol.ts';
import { membersOf, ownGuest, seatStatus } from '../room/room-client.ts';
import { capitalised } from '../text/grammar.ts';
import { distinctName } from '../text/names.ts';
import { spokenBoard } from '../text/speech.ts';
import { Board } from './components/board.tsx';
import { ActionButton, actionNamed, Button, Keyboard, Panel, Solver } from './components/controls.tsx';
import { Confetti, hue } from './components/decorations.tsx';
import { Header, Notes } from './components/frames.tsx';
import { Clock, Podium } from './components/scores.tsx';
import { Envelope, Wheel } from './components/wheel.tsx';
import { type GameScreenProps, type Presented, usePresenter } from './hooks.ts';
import { text } from './text.ts';

export function WheelScreen(props: GameScreenProps<'wheel'>): VNode {
  const { match, room } = props;
  const { shown, press } = usePresenter(props, wheelPresenter);
  const { frame, input, typed, notes, solving } = shown;
  const { view, fresh } = frame;
  const ownSeat = ownGuest(room)?.seat ?? null;
  if (input === 'ending') return <Podium notes={notes} finishers={finishersOf(view, text)} ownSeat={ownSeat} />;
  const letters = lettersFor(view);
  const { tiles, direction, timer, called, bonus } = view;
  const isCovered = typed !== undefined || input === 'buzz' || (input === 'choice' && !view.mystery);
  const isTossUp = view.phase === 'toss-up';
  const isUp = input === 'move' || input === 'buzz' || input === 'choice';
  const up = input === 'none' && !isTossUp && membersOf(room, view.current)[0];
  const question = up && !up.isBotPlaying && !view.tossUp ? text.wheel.prompts.playing(up.name) : shown.question;
  const state = typed === 'solve' ? 'covered solving' : isCovered ? 'covered' : isUp ? 'moving' : '';
  const latest = frame.told.at(-1)?.event;
  const role = roleOf(view, room);
  return (
    <main class={`stage column studio ${state}`}>
      <Header title={shown.title}>
        {timer && !isTossUp && <Clock until={timer.until} length={timer.until - timer.from} now={match.now} />}
      </Header>
      <section class="puzzle column">
        <Board tiles={tiles} direction={direction} letters={letters} fresh={fresh} solving={solving} hasWall />
        {view.category && <h2 class="category bright pill fine">{view.category}</h2>}
      </section>
      <section class="players">
        <ScoreCards view={view} room={room} />
        {role && <p class="role accent fine">{role}</p>}
      </section>
      <Notes
        notes={[...notes, { text: question, tone: isUp ? 'strong' : 'quiet' }]}
        // A toss-up turns its tiles faster than a board can be said.
        spoken={isTossUp ? [] : [spokenBoard(tiles, letters.upper, text)]}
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

/** How much of a name is sure to be seen on a phone, beside "(you)". */
const NAME_ROOM = 7;

function ScoreCards({ view, room }: { readonly view: WheelView; readonly room: RoomView }): VNode {
  const { seats, scores, roundScores, traits, roundKind, phase, current, tossUp } = view;
  const hasPurse = traits.hasRoundPurses && roundKind !== 'toss-up' && roundKind !== 'bonus';
  return (
    <ul class="cards line" aria-label={text.room.standings} data-count={seats.length}>
      {seats.map((seat, i) => {
        const isLockedOut = tossUp?.lockedOut.includes(i);
        const banked = hasPurse ? `${text.wheel.banked} ${text.number(scores[i] ?? 0)}` : '';
        const status = seatStatus(room, i, text);
        const mates = membersOf(room, i).flatMap(({ name }) => (name === seat.name ? [] : name));
        const isUp = (i === current && phase !== 'toss-up') || undefined;
        return (
          <li key={i} class="rounded raised" style={hue(i)} aria-current={isUp} data-away={isLockedOut || undefined}>
            <p class="bright line">
              <bdi class="cut">{seatLabel({ ...seat, name: distinctName(seat.name, seats, NAME_ROOM) }, text)}</bdi>
              {i === ownGuest(room)?.seat && ` (${text.roomStage.you})`}
            </p>
            <b>{text.number((hasPurse ? roundScores : scores)[i] ?? 0)}</b>
            <small class="cut">{isLockedOut ? text.studio.lockedOut : status || banked}</small>
            {mates.length > 0 && <small class="cut">{mates.join(', ')}</small>}
          </li>
        );
      })}
    </ul>
  );
}

/** The moves that are legal now, and no others. */
function Controls({ shown, press }: Presented<WheelPresentation>): VNode | null {
  const { input, typed, prompt, actions } = shown;
  const { view } = shown.frame;
  const clue = <ActionButton action={actionNamed(shown, 'clue')} class="narrow" press={press} />;
  const exit = actionNamed(shown, 'back', 'pass', 'give-up');
  const isGivingUp = prompt?.isHeld && prompt.draft === '';
  const others = (
    <>
      <ActionButton action={exit} class={isGivingUp ? 'risky' : undefined} press={press} />
      {exit?.id !== 'back' && clue}
    </>
  );
  if (prompt && typed === 'solve') {
    const keys = view.alphabet.filter(lettersFor(view).isLetter);
    return (
      <Solver prompt={prompt} keys={keys} rules={view} label={capitalised(text.keys.solve)} press={press}>
        {others}
      </Solver>
    );
  }
  if (typed)
    return (
      <LetterPicker key={typed} shown={shown} press={press}>
        {others}
      </LetterPicker>
    );
  const [first] = actions;
  if (input === 'buzz' && first) {
    // The first to touch wins, not the first to let go. A click without a count comes from a key.
    const buzz = (): void => press({ type: 'action', id: first.id });
    const onKey = ({ detail }: MouseEvent): unknown => detail === 0 && buzz();
    return (
      <Panel key="buzzer">
        <ActionButton action={first} class="buzzer" isFirst press={press} onPointerDown={buzz} onClick={onKey} />
      </Panel>
    );
  }
  if (input !== 'choice' && input !== 'move') return null;
  const buttons = actions.filter(({ id, isSelected }) =>
    input === 'choice' ? isSelected !== undefined : id !== 'clue' && id !== 'menu',
  );
  if (view.phase === 'bonus-choice') {
    return (
      <Panel key={view.phase}>
        {buttons.map((action, i) => (
          <ActionButton key={action.id} action={action} class="choice bright" style={hue(i)} press={press} />
        ))}
      </Panel>
    );
  }
  const risk = view.mystery ? 'risky' : undefined;
  return (
    <Panel key={view.phase}>
      <div class="row moves">
        {buttons.map((action, i) => (
          <ActionButton key={action.id} action={action} class={i ? risk : 'primary'} isFirst={i === 0} press={press} />
        ))}
        {clue}
      </div>
    </Panel>
  );
}

/** The buttons for a call, a bonus pick or a vowel. */
function LetterPicker({ shown, press, children }: RenderableProps<Presented<WheelPresentation>>): VNode {
  const { view } = shown.frame;
  const { isLetter, isVowel } = lettersFor(view);
  const [isOnMarks, setOnMarks] = useState(false);
  const letters = view.alphabet.filter(shown.typed === 'buy' ? isVowel : isLetter);
  const otherKeys = isOnMarks ? text.page.letters : text.page.marks;
  return (
    <Panel>
      <Keyboard keys={isOnMarks ? marksOf(view) : letters} rules={view} stateOf={shown.keyState} press={press} />
      <div class="row">
        {children}
        {view.traits.hidesMarks && <Button label={otherKeys} onClick={() => setOnMarks(!isOnMarks)} />}
      </div>
    </Panel>
  );
}
