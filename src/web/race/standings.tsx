import type { VNode } from 'preact';
import { lettersFor } from '../../core/letters/letters.ts';
import type { Racer, RaceView } from '../../games/race/types.ts';
import { standingsOf } from '../../games/race/view.ts';
import { Board } from '../components/board.tsx';
import { Confetti } from '../components/confetti.tsx';
import { Ranking } from '../components/ranking.tsx';
import { useFocus } from '../hooks/use-focus.ts';
import { text } from '../text.ts';

export function outcomeOf(you: Racer | null): string {
  const status = you?.status;
  return status === 'won' || status === 'lost' || status === 'stopped'
    ? text.page.outcomes[status]
    : text.page.standings;
}

/** The answer and the scores, between two words. */
export function Standings({ view, header }: { readonly view: RaceView; readonly header: VNode }): VNode {
  const { you, word, answer, clue } = view;
  return (
    <main class="stage results">
      {header}
      <section class="verdict">
        <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1} class={you?.status === 'won' ? 'good' : undefined}>
          {outcomeOf(you)} {you?.points ? `+${text.number(you.points)}` : ''}
          {answer && <span class="spoken">{text.hangman.answer(answer)}</span>}
        </h2>
        <Board
          tiles={word?.tiles ?? view.tiles}
          answer={answer === null ? undefined : view.tiles}
          letters={lettersFor(view)}
          direction={view.direction}
        />
        <p class="quiet" dir="auto">
          {clue}
        </p>
      </section>
      <section class="table">
        <Ranking finishers={standingsOf(view)} ownSeat={you?.seat} />
        {you && <p class="quiet">{text.page.place(you.place, view.total)}</p>}
      </section>
      {you?.status === 'won' && <Confetti />}
    </main>
  );
}
