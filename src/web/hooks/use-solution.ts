import { useState } from 'preact/hooks';
import { type HeldMove, holdAfter } from '../../core/held-move.ts';
import { readSolving, type Solving } from '../../games/wheel/rules/solving.ts';

/** What a typed solution amounts to. A slip is not sent, and one with a warning only when it is sent again. */
export type Verdict =
  { readonly slip: string } | { readonly slip?: undefined; readonly warning: string | undefined; send(): void };

export interface Solution {
  readonly draft: string;
  readonly solving: Solving;
  readonly isHeld: boolean;
  /** Why the latest try was not sent. */
  readonly remark: string;
  edit(change: (draft: string) => string): void;
  submit(): void;
}

interface Typing {
  readonly draft: string;
  readonly held?: HeldMove | undefined;
  readonly remark?: string | undefined;
}

/** A word or phrase that is being typed: the missing letters alone, or all of it. */
export function useSolution(puzzle: Parameters<typeof readSolving>[1], judge: (solving: Solving) => Verdict): Solution {
  const [{ draft, held, remark = '' }, setTyping] = useState<Typing>({ draft: '' });
  const solving = readSolving(draft, puzzle);

  function submit(): void {
    const verdict = judge(solving);
    if (verdict.slip !== undefined) {
      setTyping({ draft, remark: verdict.slip });
      return;
    }
    const { warning } = verdict;
    const hold = holdAfter(held, {
      text: solving.text,
      at: Date.now(),
      hasWarning: Boolean(warning),
      isRetyped: false,
    });
    setTyping(hold ? { draft, held: hold, remark: warning } : { draft: '' });
    if (!hold) verdict.send();
  }

  return {
    draft,
    solving,
    isHeld: held !== undefined,
    remark,
    edit: (change) => setTyping((typing) => ({ draft: change(typing.draft) })),
    submit,
  };
}
