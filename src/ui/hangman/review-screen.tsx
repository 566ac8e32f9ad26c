import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { HangmanView } from '../../engine/hangman/types.ts';
import { lettersFor } from '../../engine/letters.ts';
import type { About } from '../../match/saved-match.ts';
import type { ReviewRow } from '../../solver/review.ts';
import { reviewReport } from '../../text/reports/review.ts';
import { Page } from '../components/page.tsx';
import { useText } from '../hooks/use-text.ts';
import { useVisit } from '../hooks/use-visit.ts';

/** A finished game, guess by guess. It opens at once, and fills in when the solver has answered. */
export function ReviewScreen({ view, about }: { readonly view: HangmanView; readonly about: About }): ReactNode {
  const { visit } = useVisit();
  const text = useText();
  const [rows, setRows] = useState<readonly ReviewRow[]>();
  useEffect(() => {
    void visit.review(view, about).then(setRows);
  }, [visit, view, about]);
  const content = useCallback(
    (width: number) => (rows ? reviewReport(rows, lettersFor(view), text, width) : [text.hangman.thinking]),
    [rows, view, text],
  );
  return <Page title={text.review.title} content={content} />;
}
