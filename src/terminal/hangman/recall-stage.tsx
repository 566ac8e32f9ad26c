import { Box } from 'ink';
import type { ReactNode } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import { graphemes } from '../../core/letters/tiles.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import type { RecallPresentation, SeriesPresentation } from '../../games/hangman/series-presenter.ts';
import { widthOf, wrapped } from '../../text/layout.ts';
import { Board, type BoardTile, type LookName } from '../components/board.tsx';
import { GuessPrompt } from '../components/guess-prompt.tsx';
import { type Keycap, Keypad } from '../components/keyboard.tsx';
import { Caption, Notes } from '../components/notes.tsx';
import { hintsOf, Stage } from '../components/stage.tsx';
import { useStageSize, useText } from '../hooks/contexts.ts';
import { useIsClicking } from '../hooks/use-keypress.ts';
import { useTheme } from '../theme/theme.ts';
import { WIDE_STAGE } from './word-stage.tsx';

interface RecallStageProps {
  readonly shown: SeriesPresentation<unknown>;
  readonly recall: RecallPresentation['recall'];
}

/** A word that is asked by recall: its clue, what is typed in tiles, and after a slip the right word under it. */
export function RecallStage({ shown, recall }: RecallStageProps): ReactNode {
  const { width, height } = useStageSize();
  const { border, ink } = useTheme();
  const { ask } = useText().recall;
  const { word, notes, prompt } = shown;
  const question = word.clue || (recall.stage === 'asked' ? ask : '');
  const frame = height >= 18 && question !== '' ? 2 : 0;
  const questionWidth = Math.min(width - 3 * frame, widthOf(question), 70);
  const questionRows = Math.min(wrapped(question, questionWidth || 1).length, Math.floor(height / 3));
  const rows = rowsOf(shown, recall);
  const hasKeys = useIsClicking() && prompt !== undefined;
  const keyRows = hasKeys ? Math.max(3, Math.floor(height / 4)) : 0;
  const free = height - questionRows - frame - 3 - keyRows;
  const rowHeight = Math.max(1, Math.floor((free - frame) / 2));
  const { upper } = lettersFor(word);
  // Both rows must get tiles of one size.
  const alphabet = [...word.keyboard.flat().map(upper), ...rows.flat().flatMap(({ text }) => text ?? [])];
  return (
    <Stage
      title={width < WIDE_STAGE ? shown.shortTitle : shown.title}
      labels={shown.labels}
      hints={hintsOf(shown.actions)}
    >
      <Box borderStyle={frame ? border : undefined} borderColor={ink.accent} paddingX={frame} flexShrink={0}>
        <Caption text={question} width={questionWidth || 1} height={questionRows} tone="accent" />
      </Box>
      <Box flexDirection="column" alignItems="center" justifyContent="center" height={free} rowGap={frame >> 1}>
        {rows.map((tiles, i) => (
          <Board
            key={i}
            tiles={tiles}
            alphabet={alphabet}
            direction={word.direction}
            width={width}
            height={rowHeight}
          />
        ))}
      </Box>
      <Box width={width} height={keyRows} flexShrink={0}>
        {hasKeys && <Keypad keys={spellingKeys(word)} width={width} height={keyRows} />}
      </Box>
      <Notes notes={notes} width={width} height={prompt ? 2 : 3} />
      {prompt && <GuessPrompt {...prompt} width={width} />}
    </Stage>
  );
}

/** Accents and spaces count in spelling, so they have keys too. */
function spellingKeys(word: HangmanView): Keycap[] {
  const { alphabet, upper } = lettersFor({ lang: word.lang, accents: 'strict' });
  const keys = new Set([...alphabet, ...word.keyboard.flat(), '-', "'", ' ']);
  return [...keys].map((text) => ({ text, label: text === ' ' ? '␣' : upper(text) }));
}

function rowsOf(
  { word, prompt }: RecallStageProps['shown'],
  { stage, answer, attempt }: RecallStageProps['recall'],
): BoardTile[][] {
  const { upper } = lettersFor(word);
  const plain = (text: string, look: LookName): BoardTile[] =>
    graphemes(text).map((letter) => ({ text: upper(letter), look }));
  if (stage === 'shown') return [plain(answer, 'fresh')];
  if (!attempt) return [[...plain(prompt?.draft ?? '', 'typed'), { text: null }]];
  if (attempt.typed === '') return [plain(answer, 'fresh')];
  const side = (name: 'typed' | 'right', look: LookName): BoardTile[] =>
    attempt.letters.map(({ isSame, [name]: letter }) =>
      // A space that only one of them has keeps a tile, so that the rows stay in step.
      isSame
        ? { text: upper(letter), look: 'found' }
        : { text: upper(letter.replace(' ', '·')) || null, look: letter ? look : 'blank' },
    );
  if (attempt.spelling === 'right') return [plain(attempt.typed, 'found')];
  return [side('typed', word.isGentle ? 'typed' : 'unfound'), side('right', 'fresh')];
}
