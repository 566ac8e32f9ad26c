import type { VNode } from 'preact';
import { text } from '../text.ts';
import { hue } from './hues.ts';

export interface Finisher {
  readonly seat: number;
  readonly name: string;
  readonly place: number;
  readonly score: number;
  /** What the latest word added. */
  readonly points?: number;
}

export interface RankingProps {
  /** Best first. */
  readonly finishers: readonly Finisher[];
  readonly ownSeat: number | null | undefined;
}

export function Ranking({ finishers, ownSeat }: RankingProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <ol class="ranking" aria-label={text.room.standings} tabIndex={0}>
      {finishers.map(({ seat, name, place, score, points }) => (
        <li key={seat} style={hue(seat)} aria-current={seat === ownSeat || undefined}>
          <b class="place">{place}</b>
          <bdi>{name}</bdi>
          {seat === ownSeat && <small>{text.page.you}</small>}
          <span class="good">{points ? `+${text.number(points)}` : ''}</span>
          <b>{text.number(score)}</b>
        </li>
      ))}
    </ol>
  );
}
