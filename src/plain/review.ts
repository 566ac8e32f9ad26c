import { lettersFor } from '../engine/letters.ts';
import type { MatchClient } from '../match/client.ts';
import { wrapped } from '../text/layout.ts';
import { reviewReport } from '../text/reports/review.ts';
import type { Conversation } from './conversation.ts';

const WIDTH = 79;

export async function sayReview(talk: Conversation, match: MatchClient<'hangman'>): Promise<void> {
  const { view } = match.snapshot();
  const report = reviewReport(await talk.visit.review(view, match.about), lettersFor(view), talk.text, WIDTH);
  talk.say(...report.flatMap((line) => wrapped(line, WIDTH)));
}
