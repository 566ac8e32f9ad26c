import type { MatchClient } from '../../core/client.ts';
import type { Lines, Listener, Narrator } from '../../core/narrator.ts';
import type { Summary } from '../../core/platform.ts';
import { type Note, offered, type PlayerAction } from '../../core/presenter.ts';
import type { Player } from '../../player/player.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { table } from '../../text/layout.ts';
import { signed } from '../hangman/narration.ts';
import { nextHelp } from '../hangman/rules/board.ts';
import { seriesNarrator, seriesPresenter } from '../hangman/series-presenter.ts';
import type { Result } from '../index.ts';
import { climbCommand } from './code.ts';
import type { ClimbTally, ClimbTypes, ClimbView, Step } from './rules.ts';

export interface ClimbHistory {
  /** The personal best before this climb. */
  readonly best: number;
  /** What a friend runs to climb the same words, once the climb is over. */
  command(): string | undefined;
}

export const climbPresenter = seriesPresenter<ClimbTypes, ClimbHistory>({
  word({ view, text, history, revision, isOver }) {
    const say = text.climb;
    const help = nextHelp(view.word);
    const step = view.outcomes[view.number - 1];
    const [verdict = '', ...lines] = step ? describeStep(step, view, text) : [];
    const intro: Note[] = [
      { text: say.introMore, tone: 'quiet', isExtra: true },
      { text: say.intro(view.height), tone: 'quiet' },
    ];
    return {
      title: `${text.modes.climb.label} · ${text.quiz.place(view.number, view.height)}`,
      shortTitle: `${view.number}/${view.height}`,
      labels: [history && history.best > 0 && `${say.banner.best} ${text.number(history.best)}`],
      notes: revision === 0 ? intro : [],
      helpLabel: help && `${text.keys[help]} ${signed(-view.stakes.prices[help], text)}`,
      actions: isOver ? [] : [{ id: 'rules', key: 'tab', label: say.rulesLabel }],
      ending: step?.isWon ? { headline: signed(step.points, text), verdict, lines } : { lines: [verdict] },
    };
  },
  summary({ view, text, history }) {
    const { climb: say, keys } = text;
    const best = history?.best ?? 0;
    const [outcome = '', ...standing] = climbVerdicts(view, best, text);
    return {
      title: text.modes.climb.label,
      verdicts: [
        { text: outcome, tone: 'strong' },
        { text: standing.join(' '), tone: view.tally.score > (view.rival?.score ?? best) ? 'good' : 'plain' },
      ],
      words: view.outcomes.map(({ answer, isWon, isClean, points, multiplier }) => ({
        answer,
        mark: isClean ? 'star' : isWon ? 'tick' : 'cross',
        detail: `${isWon && multiplier > 1 ? `×${multiplier} ` : ''}${signed(points, text)}`,
      })),
      actions: offered<PlayerAction>(
        { id: 'again', key: 'enter', label: keys.playAgain },
        history && { id: 'copy', key: 'c', label: say.codeKey, short: say.codeKeyShort },
        { id: 'leave', key: 'q', label: keys.leave },
      ),
    };
  },
});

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
  const makeCommand = (): string | undefined => climbCommand(match.snapshot().view, player.platform);
  return { best: personalBest(player), command: () => (command ??= makeCommand()) };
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

/** What a word paid and why, and then what it did to the lives and the multiplier. */
function describeStep(step: Step, { isOver, stakes }: ClimbView, { climb: say, roomStage }: Catalogue): string[] {
  const { isWon, isClean, earned, bonus, spent, points, livesBack } = step;
  if (!isWon) return points < 0 ? [say.helpCost(-points)] : [];
  const parts = [say.parts.word(earned), bonus > 0 && say.parts.call(bonus), spent > 0 && say.parts.help(spent)];
  const sum = roomStage.points(points) + (bonus + spent > 0 ? `: ${parts.filter(Boolean).join(', ')}.` : '.');
  if (isOver) return [sum];
  const streak = isClean ? say.clean(step.nextMultiplier) : stakes.multiplier > 1 && say.multiplierLost;
  return [sum, [streak, livesBack > 0 && say.livesBack(livesBack)].filter(Boolean).join(' ')].filter(Boolean);
}

/** How a finished climb went: by itself, against a friend's, and against the best before it. */
function climbVerdicts({ tally, height, rival }: ClimbView, best: number, { climb: say }: Catalogue): string[] {
  const lead = tally.score - (rival?.score ?? 0);
  return [
    tally.solved === height ? say.top(tally.score) : say.fell(tally.solved + 1, height, tally.score),
    ...(rival ? [lead > 0 ? say.ahead(lead) : lead < 0 ? say.behind(-lead) : say.level] : []),
    tally.score > best ? say.newBest(tally.score) : say.best(best),
  ];
}

/** Two results side by side, under a header row. */
export function comparison(own: ClimbTally, rival: ClimbTally, { climb: say, number }: Catalogue): string[][] {
  const rows = (['score', 'solved', 'clean', 'mistakes'] as const).map((figure) => [
    say.figures[figure],
    number(own[figure]),
    number(rival[figure]),
  ]);
  return [['', say.you, say.friend], ...rows];
}
