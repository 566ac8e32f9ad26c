import type { MatchClient } from '../../core/client.ts';
import type { Lines, Listener, Narrator } from '../../core/narrator.ts';
import type { Summary } from '../../core/storage.ts';
import type { Player } from '../../player/player.ts';
import { table } from '../../text/layout.ts';
import { seriesNarrator } from '../hangman/word-narrator.ts';
import type { Result } from '../index.ts';
import { climbCommand } from './code.ts';
import { climbVerdicts, comparison, describeStep, signed } from './narration.ts';
import type { ClimbHistory } from './presenter.ts';
import type { ClimbTypes, ClimbView, Step } from './types.ts';

export const BEST_SCORE: Summary<number, Result> = {
  name: 'climb-best',
  start: () => 0,
  add: (best, result) => (result.game === 'climb' ? Math.max(best, result.score) : best),
};

export function personalBest({ profile }: Pick<Player, 'profile'>): number {
  return profile.history.summary(BEST_SCORE);
}

export function climbHistory(match: MatchClient<'climb'>, player: Player): ClimbHistory {
  let command: string | undefined;
  return {
    best: personalBest(player),
    command() {
      command ??= climbCommand(match.snapshot().view, player.platform);
      return command;
    },
  };
}

export function climbNarrator(match: MatchClient<'climb'>, listener: Listener): Narrator<ClimbTypes> {
  const { text } = listener;
  const { climb: say, quiz } = text;
  const view = (): ClimbView => match.snapshot().view;
  const { best, command } = climbHistory(match, listener.player);
  const series = seriesNarrator(match, listener, {
    before: () => [`${text.modes.climb.label}, ${quiz.place(view().number, view().height)}.`, ...standing()],
    after: () => describeStep(view().outcomes.at(-1) as Step, view(), text),
  });

  function clueOffer(): string | false {
    const { word, stakes } = view();
    return word.moves.includes('clue') && say.prices(stakes.prices.clue, stakes.prices.hint);
  }

  function standing(): Lines {
    const { tally, word, rival, stakes } = view();
    return [
      `${say.standing(tally.score, word.lives)}${rival ? ` ${say.toBeat(rival.score)}` : ''}`,
      `${say.worth(stakes.worth, stakes.multiplier)} ${clueOffer() || say.hintPrice(stakes.prices.hint)}`,
    ];
  }

  return {
    ...series,
    opening: () => [
      match.snapshot().revision === 0 && `${say.intro(view().height)} ${say.introMore}`,
      ...series.opening(),
    ],
    change(before) {
      const { spent, prices } = view().stakes;
      const paid = spent - before.stakes.spent;
      return [paid > 0 && `${say.helpCost(paid)} ${say.hintPrice(prices.hint)}`, ...series.change(before)];
    },
    commands: {
      ...series.commands,
      help: () => [text.hangman.welcome, ...say.rules.map(({ title, body }) => `${title}: ${body}`)],
      scores: () => [...standing(), view().stakes.bonus > 0 && say.callNow(view().stakes.bonus), say.best(best)],
      // No command costs anything, so this one only repeats a clue that was bought.
      clue: () => [view().word.clue ? text.hangman.clue(view().word.clue) : clueOffer() || text.lineMode.noClue],
    },
    ending() {
      const { outcomes, tally, rival } = view();
      const words = outcomes.map(
        ({ answer, isWon, mistakes, points }, i) =>
          `${i + 1}. ${answer}: ${isWon ? `${signed(points, text)}, ${quiz.mistakes(mistakes)}` : quiz.missed}`,
      );
      const results = rival ? comparison(tally, rival, text) : [];
      const spoken = results
        .slice(1)
        .map(([name, own, other]) => `${name}: ${say.you} ${own}, ${say.friend} ${other}.`);
      const compared = listener.manner === 'spoken' ? spoken : table(results);
      return [...words, ...climbVerdicts(view(), best, text), ...compared, say.send, command()];
    },
  };
}
