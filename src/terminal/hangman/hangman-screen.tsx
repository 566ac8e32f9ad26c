import { Text } from 'ink';
import type { ReactNode } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { type DailyFacts, gridOf, shareTags, shareText } from '../../games/hangman/daily.ts';
import { type HangmanPresentation, hangmanHistory, hangmanPresenter } from '../../games/hangman/presenter.ts';
import { capitalised } from '../../text/grammar.ts';
import { widthOf } from '../../text/layout.ts';
import { useKept, useScreen } from '../hooks.ts';
import { usePresenter } from '../use-presenter.ts';
import { squares } from './playfield.tsx';
import { WIDE_STAGE, WordStage } from './word-stage.tsx';

const MOST_GRID_WIDTH = 60;

export function HangmanScreen({ match }: { readonly match: MatchClient<'hangman'> }): ReactNode {
  const { player, text, theme, push, copy } = useScreen();
  const { about } = match;
  const { isGentle = false } = match.snapshot().view;
  const { shown, history } = usePresenter(match, hangmanPresenter, {
    history: (player) => hangmanHistory(match, player),
    // A child's keys guess at once, whatever a grown-up has chosen in the settings.
    isInstant: isGentle ? (player.profile.options.flags.instant ?? true) : undefined,
    requests: {
      review: (): void =>
        push(import('./review-screen.tsx').then(({ ReviewScreen }) => <ReviewScreen view={word} about={about} />)),
      calendar: () =>
        push(import('./calendar-screen.tsx').then(({ CalendarScreen }) => <CalendarScreen initial={about.day} />)),
      copy: (): void => copy(result),
    },
  });
  const { word } = shown;
  const daily = history?.daily;
  const result = daily && shown.ending ? shareText(word, daily, text, theme.isAscii ? 'ascii' : 'drawn') : '';
  useKept(result);
  if (daily) return <DailyStage shown={shown} facts={daily} />;
  return <WordStage shown={shown} scene={isGentle ? 'garden' : undefined} keepsClue={isGentle} />;
}

/** A day's word ends with its grid. In a narrow window, the category moves from the header to a row of its own. */
function DailyStage({ shown, facts }: { readonly shown: HangmanPresentation; readonly facts: DailyFacts }): ReactNode {
  const { text, theme, size } = useScreen();
  const { word } = shown;
  const cells = gridOf(word).flat();
  const tags = shareTags(word, facts, text, 'ascii').map(capitalised).join(' · ');
  const isRoomy = cells.length * 4 + widthOf(tags) + 1 <= Math.min(size.width / 2, MOST_GRID_WIDTH);
  const ending = shown.ending && {
    ...shown.ending,
    lines: [`${squares(cells, theme, isRoomy ? 3 : 2)}  ${theme.paint.quiet(tags)}`],
  };
  const banner = size.width < WIDE_STAGE && word.category !== '' && !ending && (
    <Text wrap="truncate">{word.category}</Text>
  );
  // Sentences share a row where they fit, and are never broken where they do not.
  const notes = shown.notes.map((note) =>
    widthOf(note.text) < size.width ? { ...note, text: note.text.replace('\n', ' ') } : note,
  );
  return <WordStage shown={{ ...shown, notes, ending, shortTitle: shown.mode }} banner={banner} />;
}
