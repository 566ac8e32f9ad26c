import { offered, type PlayerAction } from '../../core/presenter.ts';
import { nextHelp } from '../hangman/rules/view.ts';
import { seriesPresenter } from '../hangman/series-presenter.ts';
import { climbVerdicts, describeStep, signed } from './narration.ts';
import type { ClimbTypes } from './types.ts';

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
    return {
      title: `${text.modes.climb.label} · ${text.quiz.place(view.number, view.height)}`,
      shortTitle: `${view.number}/${view.height}`,
      labels: [history && history.best > 0 && `${say.banner.best} ${text.number(history.best)}`],
      notes:
        revision === 0
          ? [
              { text: say.introMore, tone: 'quiet', isExtra: true },
              { text: say.intro(view.height), tone: 'quiet' },
            ]
          : [],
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
