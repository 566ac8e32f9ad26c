import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { graphemes } from '../../core/letters/tiles.ts';
import type { Finisher, Note } from '../../core/presenter.ts';
import { distinctName } from '../../text/names.ts';
import { text } from '../text.ts';
import { Confetti, hue } from './decorations.tsx';
import { Header, Headline, NoteLine } from './frames.tsx';

interface PodiumProps extends RankingProps {
  /** The last is the headline. */
  readonly notes: readonly Note[];
}

/** How much of a name is sure to be seen on a phone. */
const NAME_ROOM = { step: 10, row: 14 } as const;

const STEPS = [
  { background: 'var(--gold)', height: '19vh' },
  { background: '#c4cad8', height: '13vh' },
  { background: '#d9925a', height: '9vh' },
];

/** The end of a game. */
export function Podium({ notes, finishers, ownSeat }: PodiumProps): VNode {
  const scorers = finishers.filter(({ score }) => score > 0);
  return (
    <main class="stage column results">
      <Header title={text.wheel.ranking} />
      <section class="ceremony column">
        <Headline>{notes.at(-1)?.text}</Headline>
        {notes.map((note) => note.quote && <NoteLine key={note.text} {...note} tone="quiet" />)}
        <div class="podium line" aria-hidden="true">
          {scorers.slice(0, 3).map(({ seat, name, place, score }) => (
            <div key={seat} style={hue(seat)}>
              <i class="bright">{graphemes(name)[0]}</i>
              <bdi class="cut">{distinctName(name, finishers, NAME_ROOM.step)}</bdi>
              <b class="bright middle" style={STEPS[place - 1]}>
                {place}
                <span class="fine">{text.number(score)}</span>
              </b>
            </div>
          ))}
        </div>
      </section>
      <section class="table column">
        <Ranking finishers={finishers} ownSeat={ownSeat} />
        <p class="quiet">{text.room.waitingForHost}</p>
      </section>
      {scorers.some(({ seat }) => (ownSeat ?? seat) === seat) && <Confetti />}
    </main>
  );
}

interface RankingProps {
  /** Best first. */
  readonly finishers: readonly Finisher[];
  readonly ownSeat: number | null | undefined;
}

export function Ranking({ finishers, ownSeat }: RankingProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ol class="ranking" aria-label={text.room.standings} tabIndex={0}>
      {finishers.map(({ seat, name, place, score, points }) => (
        <li key={seat} class="rounded raised" style={hue(seat)} aria-current={seat === ownSeat || undefined}>
          <b class="place bright">{place}</b>
          <bdi class="cut">{distinctName(name, finishers, NAME_ROOM.row)}</bdi>
          {seat === ownSeat && <small>({text.roomStage.you})</small>}
          <span class="good">{points ? `+${text.number(points)}` : ''}</span>
          <b>{text.number(score)}</b>
        </li>
      ))}
    </ol>
  );
}

interface ClockProps {
  /** In the match's time, as `now` is. */
  readonly until: number;
  readonly length: number;
  now(): number;
}

const TICK_MS = 200;
const HURRY_SECONDS = 10;

export function Clock({ until, length, now }: ClockProps): VNode {
  const [, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now), TICK_MS);
    return () => clearInterval(timer);
  }, [now]);
  const left = Math.min(length, Math.max(0, until - now()));
  const seconds = Math.ceil(left / 1000);
  const isUrgent = seconds <= HURRY_SECONDS && left < length / 3;
  const spoken = text.room.secondsLeft(seconds);
  return (
    <>
      <b class="clock pill raised" role="timer" aria-label={spoken} data-urgent={isUrgent || undefined}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </b>
      <i class="fuse" style={{ transform: `scaleX(${left / length})` }} />
      <span class="spoken" role="status">
        {isUrgent && seconds === HURRY_SECONDS && spoken}
      </span>
    </>
  );
}
