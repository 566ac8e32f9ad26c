import type { MatchClient } from '../../core/client.ts';
import type { Lines, Listener, Narrator } from '../../core/narrator.ts';
import type { Player } from '../../player/player.ts';
import { wrapped } from '../../text/layout.ts';
import { calendarReport } from '../../text/reports/calendar.ts';
import { reviewReport } from '../../text/reports/review.ts';
import { resultsOf } from '../module.ts';
import { tally } from '../tally.ts';
import { type DailyFacts, dailyFacts } from './daily.ts';
import { againstPar, describePar, nextWord, shareText } from './daily-narration.ts';
import { type DailyRecord, dailyRecordOf } from './daily-record.ts';
import { reviewOf } from './help.ts';
import { modeLabel, verdict } from './narration.ts';
import type { HangmanHistory } from './presenter.ts';
import type { HangmanTypes, HangmanView } from './rules/types.ts';
import { wordNarrator } from './word-narrator.ts';

const REVIEW_WIDTH = 79;

export function hangmanHistory(match: MatchClient<'hangman'>, player: Player): HangmanHistory {
  return {
    tally: () => tally(resultsOf('hangman', player.saves.finishedNow)),
    daily: match.about.day
      ? { ...dailyFacts(match, player.platform.packs), record: () => dailyRecordOf(player) }
      : undefined,
  };
}

export function hangmanNarrator(match: MatchClient<'hangman'>, listener: Listener): Narrator<HangmanTypes> {
  const { text, player, manner } = listener;
  const { hangman: say, lineMode, kids } = text;
  const { about } = match;
  const view = (): HangmanView => match.snapshot().view;
  const word = wordNarrator(view, listener);
  const { daily, ...history } = hangmanHistory(match, player);

  async function review(): Promise<Lines> {
    const report = reviewReport(await reviewOf(player, view(), about), view(), text, { width: REVIEW_WIDTH, manner });
    return manner === 'spoken' ? report : report.flatMap((line) => wrapped(line, REVIEW_WIDTH));
  }

  function scores(): Lines {
    const { won, played } = history.tally();
    return [played === 0 ? lineMode.noneYet : lineMode.soFar(won, played)];
  }

  return {
    ...word,
    welcome: view().status === 'playing' && say.welcome,
    commands: { ...word.commands, scores },
    opening() {
      const { isEvil, category, clue, status } = view();
      return [
        isEvil ? say.evilNotice : modeLabel(view(), about, text),
        category && say.category(category),
        daily?.isEarly && text.daily.early,
        daily?.par !== undefined && describePar(daily.par, text),
        about.level && `${lineMode.level}: ${text.levels[about.level]}.`,
        status === 'playing' && clue && say.clue(clue),
        ...word.status(),
      ];
    },
    change: (before) =>
      word.change(before, [before.isGentle && kids.garden(view().turns.reduce((sum, turn) => sum + turn.found, 0))]),
    ending() {
      const { isGentle, status, clue, hintsUsed } = view();
      const answer = say.answer(view().answer ?? '');
      if (isGentle)
        return status === 'won' ? [`${kids.won} ${answer}`] : [`${kids.lost} ${answer}`, kids.encouragement];
      return [
        `${verdict(view(), text)} ${answer}`,
        clue && say.clue(clue),
        hintsUsed > 0 && say.wasHelped,
        ...(daily ? dailyEnding(view(), daily, daily.record(), listener) : []),
      ];
    },
    afterwards: () => ({ question: daily ? text.daily.againOrReview : lineMode.againOrReview, review }),
  };
}

/** The result to share comes last, where it is easiest to copy. */
function dailyEnding(
  view: HangmanView,
  facts: DailyFacts,
  record: DailyRecord,
  { text, manner, ownCommand, isLive }: Listener,
): Lines {
  return [
    againstPar(view, facts, text),
    ...(isLive ? [...calendarReport(record, facts.day, text, manner), ownCommand(text.calendar.toPlayMissed)] : []),
    nextWord(record, new Date(), text, manner),
    facts.isEarly ? text.daily.early : text.daily.streak(record.streakOn(facts.day)),
    text.daily.share,
    shareText(view, facts, text, manner),
  ];
}
