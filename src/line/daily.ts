import type { MatchClient } from '../core/client.ts';
import { dailyFacts } from '../games/hangman/daily.ts';
import { againstPar, describePar, nextWord, shareText } from '../games/hangman/daily-narration.ts';
import { dailyRecordOf } from '../games/hangman/daily-record.ts';
import { forProfile } from '../text/notices.ts';
import { calendarReport } from '../text/reports/calendar.ts';
import type { Conversation } from './conversation.ts';

export function sayDailyOpening(talk: Conversation, match: MatchClient<'hangman'>): void {
  const { par, isEarly } = dailyFacts(match, talk.player.platform.packs);
  talk.say(isEarly && talk.text.daily.early, par !== undefined && describePar(par, talk.text));
}

/** The result to share comes last, where it is easiest to copy. */
export function sayDailyEnding(talk: Conversation, match: MatchClient<'hangman'>): void {
  const { text, player, manner } = talk;
  const [{ view }, facts, record] = [
    match.snapshot(),
    dailyFacts(match, talk.player.platform.packs),
    dailyRecordOf(player),
  ];
  talk.say(againstPar(view, facts, text));
  if (talk.isLive)
    talk.say(
      ...calendarReport(record, facts.day, text, manner),
      forProfile(text.calendar.toPlayMissed, player.profile),
    );
  talk.say(nextWord(record, new Date(), text, manner));
  talk.say(facts.isEarly ? text.daily.early : text.daily.streak(record.streakOn(facts.day)));
  talk.say(text.daily.share, shareText(view, facts, text, manner));
}
