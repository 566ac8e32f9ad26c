import type { MatchClient } from '../core/client.ts';
import { climbCommand } from '../games/climb/code.ts';
import { personalBest } from '../games/climb/index.ts';
import { climbVerdicts, comparison, describeStep, signed } from '../games/climb/narration.ts';
import type { ClimbView, Step } from '../games/climb/types.ts';
import { table } from '../text/layout.ts';
import type { Conversation, Lines } from './conversation.ts';
import type { Departure } from './move-prompt.ts';
import { playSeries } from './series.ts';

export async function playClimb(talk: Conversation, match: MatchClient<'climb'>): Promise<Departure | undefined> {
  const { text } = talk;
  const say = text.climb;
  const view = (): ClimbView => match.snapshot().view;
  const best = personalBest(talk.player);

  function standing(): Lines {
    const { tally, word, rival, stakes } = view();
    const { worth, multiplier, prices } = stakes;
    return [
      `${say.standing(tally.score, word.lives)}${rival ? ` ${say.toBeat(rival.score)}` : ''}`,
      `${say.worth(worth, multiplier)} ${word.moves.includes('clue') ? say.prices(prices.clue, prices.hint) : say.hintPrice(prices.hint)}`,
    ];
  }

  talk.say(match.snapshot().revision === 0 && `${say.intro(view().height)} ${say.introMore}`, text.hangman.welcome);
  const departure = await playSeries(talk, match, {
    opening: () => [`${text.modes.climb.label}, ${text.quiz.place(view().number, view().height)}.`, ...standing()],
    closing: () => describeStep(view().outcomes.at(-1) as Step, view(), text),
    async send(move) {
      const { spent } = view().stakes;
      const refusal = await match.send(move);
      const paid = view().stakes.spent - spent;
      talk.say(paid > 0 && `${say.helpCost(paid)} ${say.hintPrice(view().stakes.prices.hint)}`);
      return refusal;
    },
    scores: () => [...standing(), view().stakes.bonus > 0 && say.callNow(view().stakes.bonus), say.best(best)],
    commands: {
      help: () => [text.hangman.welcome, ...say.rules.map(({ title, body }) => `${title}: ${body}`)],
      // No command costs anything, so this one only repeats a clue that was bought.
      clue() {
        const { word, stakes } = view();
        const offer = word.moves.includes('clue') && say.prices(stakes.prices.clue, stakes.prices.hint);
        return [word.clue ? text.hangman.clue(word.clue) : offer || text.lineMode.noClue];
      },
    },
  });
  if (!departure) talk.say(...summary(talk, view(), best));
  return departure;
}

function summary({ text, isSpoken, player }: Conversation, view: ClimbView, best: number): Lines {
  const { climb: say, quiz } = text;
  const words = view.outcomes.map(({ answer, isWon, mistakes, points }, i) =>
    isWon
      ? `${i + 1}. ${answer}: ${signed(points, text)}, ${quiz.mistakes(mistakes)}`
      : `${i + 1}. ${answer}: ${quiz.missed}`,
  );
  const results = view.rival ? comparison(view.tally, view.rival, text) : [];
  const spoken = results.slice(1).map(([name, own, other]) => `${name}: ${say.you} ${own}, ${say.friend} ${other}.`);
  return [
    ...words,
    ...climbVerdicts(view, best, text),
    ...(isSpoken ? spoken : table(results)),
    say.send,
    climbCommand(view, player.platform),
  ];
}
