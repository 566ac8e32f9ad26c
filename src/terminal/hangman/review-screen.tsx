import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import type { About } from '../../core/schemas.ts';
import { reviewOf } from '../../games/hangman/help.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import type { ReviewRow } from '../../solver/review.ts';
import { verdictOn } from '../../solver/verdict.ts';
import { wrapped } from '../../text/layout.ts';
import { guessTable, verdictSentences } from '../../text/reports/review.ts';
import { Page } from '../components/page.tsx';
import { usePlayer } from '../hooks.ts';
import { useTheme } from '../theme/theme.ts';

/** A finished game: the verdict, then guess by guess. It opens at once, and fills in when the solver has answered. */
export function ReviewScreen({ view, about }: { readonly view: HangmanView; readonly about: About }): ReactNode {
  const { player, text } = usePlayer();
  const { review: say } = text;
  const { paint, glyphs } = useTheme();
  const [rows, setRows] = useState<readonly ReviewRow[]>();
  useEffect(() => void reviewOf(player, view, about).then(setRows), [player, view, about]);
  const verdict = useMemo(() => rows && verdictOn(rows, view), [rows, view]);

  function content(width: number): string[] {
    if (!rows || !verdict) return [text.hangman.thinking];
    const letters = lettersFor(view);
    const { best, worst, wordsLeft } = verdictSentences(verdict, letters, text);
    const marked = (mark: string, sentence: string): string[] =>
      wrapped(sentence, width - 2).map((line, i) => `${i === 0 ? mark : ' '} ${line}`);
    const [heading = '', ...guesses] = guessTable(rows, letters, text, width);
    const painted = guesses.map((line) => {
      const tone = line.startsWith('✓') ? paint.good : paint.bad;
      return line.replace(/^.|■+/g, tone).replace(/·+/g, paint.quiet);
    });
    const notes = [view.isEvil ? say.noLuck : say.aboutScores, say.legend].flatMap((note) => wrapped(note, width));
    return [
      ...marked(paint.good(glyphs.star), best),
      ...marked(verdict.worst ? paint.bad(glyphs.cross) : paint.good(glyphs.tick), worst),
      ...marked(paint.accent(glyphs.bullet), wordsLeft),
      '',
      paint.strong(heading),
      ...painted,
      '',
      ...notes.map(paint.quiet),
    ];
  }

  const scores = verdict && [
    { label: `${say.skill} /100`, value: String(verdict.skill) },
    ...(verdict.luck === undefined ? [] : [{ label: `${say.luck} /100`, value: String(verdict.luck) }]),
  ];
  return <Page title={say.title} content={content} figures={scores} />;
}
