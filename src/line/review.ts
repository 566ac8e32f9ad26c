import type { MatchClient } from '../core/client.ts';
import { reviewOf } from '../games/hangman/help.ts';
import { wrapped } from '../text/layout.ts';
import { reviewReport } from '../text/reports/review.ts';
import type { Conversation } from './conversation.ts';

const WIDTH = 79;

export async function sayReview(talk: Conversation, match: MatchClient<'hangman'>): Promise<void> {
  const { view } = match.snapshot();
  const { player, text, manner } = talk;
  const report = reviewReport(await reviewOf(player, view, match.about), view, text, { width: WIDTH, manner });
  talk.say(...(talk.isSpoken ? report : report.flatMap((line) => wrapped(line, WIDTH))));
}
