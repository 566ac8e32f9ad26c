import type { VNode } from 'preact';
import type { MatchClient } from '../../core/client.ts';
import type { RaceView } from '../../games/race/types.ts';
import { isWinner, standingsOf } from '../../games/race/view.ts';
import { Clock } from '../components/clock.tsx';
import { Header } from '../components/header.tsx';
import { Podium } from '../components/podium.tsx';
import { useStore } from '../hooks/use-store.ts';
import { text } from '../text.ts';
import { Standings } from './standings.tsx';
import { Word } from './word.tsx';

export function RaceScreen({ match }: { readonly match: MatchClient<'race'> }): VNode {
  const { view } = useStore(match.subscribe, match.snapshot);
  const { phase, round, rounds, clock, word, you } = view;
  if (phase === 'over') {
    return (
      <Podium headline={headlineOf(view)} finishers={standingsOf(view)} ownSeat={you?.seat}>
        {text.hangman.answer(view.answer ?? '')}
      </Podium>
    );
  }
  const header = (
    <Header title={text.page.word(round + 1, rounds)}>
      {clock && <Clock key={phase} until={clock.deadline} length={clock.length} now={match.now} />}
    </Header>
  );
  if (phase === 'standings' || !word) return <Standings view={view} header={header} />;
  return <Word key={round} view={view} word={word} send={match.send} header={header} />;
}

function headlineOf({ racers }: RaceView): string {
  const winners = racers.filter(isWinner).map(({ name }) => name);
  return winners.length > 0 ? text.page.winners(winners) : text.page.noWinner;
}
