import type { VNode } from 'preact';
import { lettersFor } from '../core/letters/letters.ts';
import { directionOf } from '../core/letters/tiles.ts';
import { ownEnding, ownPlace, type RacePresentation, racePresenter } from '../games/race/presenter.ts';
import { isGentle, standingsOf } from '../games/race/rules.ts';
import { Board } from './components/board.tsx';
import { ActionButton, actionNamed } from './components/controls.tsx';
import { Confetti } from './components/decorations.tsx';
import { Header, Headline } from './components/frames.tsx';
import { Clock, Podium, Ranking } from './components/scores.tsx';
import { Word } from './components/word.tsx';
import { type GameScreenProps, type Presented, usePresenter } from './hooks.ts';
import { text } from './text.ts';

export function RaceScreen(props: GameScreenProps<'race'>): VNode {
  const { shown, press } = usePresenter(props, racePresenter);
  const { view, own, actions } = shown;
  const { phase, clock, done, total, together } = view;
  if (shown.stage === 'podium')
    return <Podium notes={shown.notes} finishers={standingsOf(view)} ownSeat={view.you?.seat} />;
  const header = (
    <Header title={shown.title}>
      {clock && <Clock key={phase} until={clock.deadline} length={clock.length} now={props.match.now} />}
    </Header>
  );
  if (!own) return <Standings shown={shown} press={press} header={header} />;
  return (
    <Word key={view.round} shown={{ ...own, actions }} press={press} header={header}>
      <section class="waiting middle">
        <h2 class={own.word.status === 'won' ? 'good' : isGentle(view) ? 'accent' : 'bad'}>{ownEnding(view, text)}</h2>
        {phase === 'guessing' && <p>{text.room.waiting}</p>}
        <progress value={done} max={total} aria-label={text.roomStage.done(done, total)} />
        <p class="quiet">{together === undefined ? text.roomStage.done(done, total) : text.room.together(together)}</p>
      </section>
    </Word>
  );
}

/** The answer and the scores, between two words. */
function Standings({ shown, press, header }: Presented<RacePresentation> & { readonly header: VNode }): VNode {
  const { view } = shown;
  const { you, word, answer, clue } = view;
  // A Korean board is in jamo, so the word itself is written under it.
  const isSpelledOut = answer !== null && view.tiles.join('') !== answer;
  return (
    <main class="stage column results">
      {header}
      <section class="verdict column">
        <Headline class={you?.status === 'won' ? 'good' : undefined}>
          {ownEnding(view, text) || text.room.standings} {you?.points ? `+${text.number(you.points)}` : ''}
          {answer && <span class="spoken">{text.hangman.answer(answer)}</span>}
        </Headline>
        <Board
          tiles={word?.tiles ?? view.tiles}
          answer={answer === null ? undefined : view.tiles}
          letters={lettersFor(view)}
          direction={view.direction}
        />
        <p class="quiet" dir={directionOf(clue)}>
          {isSpelledOut && <b>{answer} </b>}
          {clue}
        </p>
      </section>
      <section class="table column">
        <Ranking finishers={standingsOf(view)} ownSeat={you?.seat} />
        <p class="quiet">{ownPlace(view, text)}</p>
        <ActionButton action={actionNamed(shown, 'next')} class="primary" press={press} />
      </section>
      {you?.status === 'won' && <Confetti />}
    </main>
  );
}
