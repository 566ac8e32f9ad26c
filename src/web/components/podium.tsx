import type { VNode } from 'preact';
import { graphemes } from '../../core/letters/graphemes.ts';
import type { Note } from '../../core/presenter.ts';
import { useFocus } from '../hooks/use-focus.ts';
import { text } from '../text.ts';
import { Confetti } from './confetti.tsx';
import { Header } from './header.tsx';
import { hue } from './hues.ts';
import { NoteLine } from './notes.tsx';
import { Ranking, type RankingProps } from './ranking.tsx';

interface Props extends RankingProps {
  /** The last is the headline. */
  readonly notes: readonly Note[];
}

/** The end of a game. */
export function Podium({ notes, finishers, ownSeat }: Props): VNode {
  const scorers = finishers.filter(({ score }) => score > 0);
  return (
    <main class="stage results">
      <Header title={text.wheel.ranking} />
      <section class="ceremony">
        <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
          {notes.at(-1)?.text}
        </h2>
        {notes.map((note) => note.quote && <NoteLine key={note.text} {...note} tone="quiet" />)}
        <div class="podium" aria-hidden="true">
          {scorers.slice(0, 3).map(({ seat, name, place, score }) => (
            <div key={seat} style={hue(seat)} data-place={place}>
              <i>{graphemes(name)[0]}</i>
              <bdi>{name}</bdi>
              <b>
                {place}
                <small>{text.number(score)}</small>
              </b>
            </div>
          ))}
        </div>
      </section>
      <section class="table">
        <Ranking finishers={finishers} ownSeat={ownSeat} />
        <p class="quiet">{text.room.waitingForHost}</p>
      </section>
      {scorers.some(({ seat }) => (ownSeat ?? seat) === seat) && <Confetti />}
    </main>
  );
}
