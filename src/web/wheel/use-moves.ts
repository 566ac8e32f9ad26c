import { useRef, useState } from 'preact/hooks';
import type { MatchClient } from '../../core/client.ts';
import { describeWarning } from '../../games/hangman/narration.ts';
import { moveRefusal, moveWarning } from '../../games/wheel/rules/legal.ts';
import type { Solving } from '../../games/wheel/rules/solving.ts';
import type { WheelMove, WheelView } from '../../games/wheel/rules/types.ts';
import { type Solution, useSolution, type Verdict } from '../hooks/use-solution.ts';
import { text } from '../text.ts';

/** A move that takes a second step: its letter, or its solution. */
export type Opened = 'call' | 'buy' | 'solve';

export interface Moves {
  readonly opened: Opened | undefined;
  /** Whether there is another move to go back to. */
  readonly canGoBack: boolean;
  readonly solution: Solution;
  /** Why the latest try was not played. */
  readonly remark: string;
  open(move: Opened | undefined): void;
  /** Sends a move, unless one is on its way already. A refused or repeated one is explained instead. */
  play(move: WheelMove): void;
}

/** `view.moves` is empty while the player may not move. */
export function useMoves(view: WheelView, match: MatchClient<'wheel'>): Moves {
  const { moves, phase } = view;
  const { refusals } = text.wheel;
  const [{ chosen, remark = '' }, setChoice] = useState<{ chosen?: Opened | undefined; remark?: string }>({});
  // The new board comes before the answer, and the player may act on it at once.
  const sentFromRevision = useRef<number | undefined>(undefined);

  async function sendOnce(move: WheelMove): Promise<void> {
    const { revision } = match.snapshot();
    if (sentFromRevision.current === revision) return;
    sentFromRevision.current = revision;
    const refusal = await match.send(move);
    if (sentFromRevision.current === revision) sentFromRevision.current = undefined;
    setChoice({ chosen: move.type === 'clue' ? chosen : undefined, remark: refusal ? refusals[refusal] : '' });
  }

  function play(move: WheelMove): void {
    const refusal = moveRefusal(view, move);
    const excuse = refusal ? refusals[refusal] : moveWarning(view, move) && refusals['already-chosen'];
    if (excuse) setChoice({ chosen, remark: excuse });
    else void sendOnce(move);
  }

  function judge({ text: draft, missing }: Solving): Verdict {
    const move = { type: 'solve', text: draft } as const;
    const refusal = moveRefusal(view, move);
    if (refusal) return { slip: refusals[refusal] };
    const warning = moveWarning(view, move);
    const unfinished = warning && (missing > 0 ? text.page.blanksLeft(missing) : describeWarning(warning, text));
    return {
      warning: warning?.type === 'repeat' ? text.page.triedAlready : unfinished,
      send: () => void sendOnce(move),
    };
  }

  const solution = useSolution(view, judge);
  const isSolvingOnly = moves.includes('solve') && moves.includes('give-up');
  const forced = moves.includes('call') ? 'call' : isSolvingOnly ? 'solve' : undefined;

  // What was half typed belongs to the turn that it was typed in.
  const turn = moves.length > 0 ? phase : '';
  const lastTurn = useRef(turn);
  if (turn !== lastTurn.current) {
    lastTurn.current = turn;
    open(undefined);
  }

  function open(move: Opened | undefined): void {
    solution.edit(() => '');
    setChoice({ chosen: move });
  }

  return {
    opened: forced ?? (chosen && moves.includes(chosen) ? chosen : undefined),
    canGoBack: !forced,
    solution,
    remark: solution.remark || remark,
    open,
    play,
  };
}
