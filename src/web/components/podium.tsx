import type { ComponentChildren, VNode } from 'preact';
import { graphemes } from '../../core/letters/graphemes.ts';
import { useFocus } from '../hooks/use-focus.ts';
import { text } from '../text.ts';
import { Confetti } from './confetti.tsx';
import { Header } from './header.tsx';
import { hue } from './hues.ts';
import { Ranking, type RankingProps } from './ranking.tsx';

interface Props extends RankingProps {
  readonly headline: string;
  /** How the last board ended. */
  readonly children: ComponentChildren;
}

/** The end of a game. */
export function Podium({ headline, finishers, ownSeat, children }: Props): VNode {
  return (
    <main class="stage results">
      <Header title={text.wheel.ranking} />
      <section class="ceremony">
        <h2 ref={useFocus<HTMLHeadingElement>()} tabIndex={-1}>
          {headline}
        </h2>
        <p class="quiet">{children}</p>
        <div class="podium" aria-hidden="true">
          {finishers.slice(0, 3).map(({ seat, name, place, score }) => (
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
        <p class="quiet">{text.page.waitForAgain}</p>
      </section>
      <Confetti />
    </main>
  );
}
