import { Box } from 'ink';
import type { ReactNode } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import { graphemes } from '../../core/letters/tiles.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import type { SeriesPresentation, ShownRecall } from '../../games/hangman/series-presenter.ts';
import type { WordPresentation } from '../../games/hangman/word-presenter.ts';
import { widthOf, wrapped } from '../../text/layout.ts';
import type { SceneName } from '../art/scenes.ts';
import { Board, type BoardTile, type LookName } from '../components/board.tsx';
import { GuessPrompt } from '../components/guess-prompt.tsx';
import { type Keycap, Keypad } from '../components/keyboard.tsx';
import { hintsOf, Stage } from '../components/stage.tsx';
import { Caption, Column, Notes } from '../components/text.tsx';
import { useIsClicking, usePlayer, useSame, useStageSize, useText } from '../hooks.ts';
import { useTheme } from '../theme/theme.ts';
import { Playfield } from './playfield.tsx';

interface WordStageProps {
  readonly shown: WordPresentation & { readonly shortTitle?: string };
  /** By default, the one that the player has chosen. */
  readonly scene?: SceneName | undefined;
  /** One row above the board, for a score or a clock. */
  readonly banner?: ReactNode;
  /** For a clue that is the question, or was paid for, and so never gives way to other notes. */
  readonly keepsClue?: boolean;
}

/** A narrower window has the short title. */
export const WIDE_STAGE = 60;

function GameStage({ shown, children }: { shown: WordStageProps['shown']; children: ReactNode }): ReactNode {
  const title = (useStageSize().width < WIDE_STAGE && shown.shortTitle) || shown.title;
  return (
    <Stage title={title} labels={shown.labels} hints={hintsOf(shown.actions)}>
      {children}
    </Stage>
  );
}

/** One word of hangman, in any game. Give each word a `key` of its own. */
export function WordStage({ shown, scene, banner, keepsClue }: WordStageProps): ReactNode {
  const { settings, text } = usePlayer();
  const { width, height } = useStageSize();
  const { notes, prompt } = shown;
  // Each presentation is a new copy, which would be drawn and animated again.
  const [word, ending, solving] = [useSame(shown.word), useSame(shown.ending), useSame(shown.solving)];
  // A long note takes the rows it needs. After the end, the prompt's row is free for notes too.
  const lastRows = wrapped(notes.at(-1)?.text ?? '', width).length - (ending ? 1 : 0);
  const clueRows = keepsClue && word.clue ? wrapped(text.hangman.clue(word.clue), width).length : 0;
  const noteRows = Math.min(height >> 1, Math.max(2, lastRows, clueRows + 1));
  const margin = height >= 24 ? 1 : 0;
  const field = { width, height: height - noteRows - 1 - margin - (banner ? 1 : 0) };
  return (
    <GameStage shown={shown}>
      {banner}
      <Playfield view={word} scene={scene ?? settings.art} ending={ending} solving={solving} {...field} />
      <Column marginBottom={margin}>
        <Notes notes={notes} width={width} height={noteRows + (prompt ? 0 : 1)} />
        {prompt && <GuessPrompt {...prompt} width={width} />}
      </Column>
    </GameStage>
  );
}

interface RecallStageProps {
  readonly shown: SeriesPresentation<unknown>;
  readonly recall: ShownRecall;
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
  const rows = rowsOf({ shown, recall });
  const hasKeys = useIsClicking() && prompt !== undefined;
  const keyRows = hasKeys ? Math.max(3, Math.floor(height / 4)) : 0;
  const free = height - questionRows - frame - 3 - keyRows;
  const rowHeight = Math.max(1, Math.floor((free - frame) / 2));
  const { upper } = lettersFor(word);
  // Both rows must get tiles of one size.
  const alphabet = [...word.keyboard.flat().map(upper), ...rows.flat().flatMap(({ text }) => text ?? [])];
  const board = { alphabet, direction: word.direction, width, height: rowHeight };
  return (
    <GameStage shown={shown}>
      <Box borderStyle={frame ? border : undefined} borderColor={ink.accent} paddingX={frame} flexShrink={0}>
        <Caption text={question} width={questionWidth || 1} height={questionRows} tone="accent" />
      </Box>
      <Column justifyContent="center" height={free} rowGap={frame >> 1}>
        {rows.map((tiles, i) => (
          <Board key={i} tiles={tiles} {...board} />
        ))}
      </Column>
      <Box width={width} height={keyRows} flexShrink={0}>
        {hasKeys && <Keypad keys={spellingKeys(word)} width={width} height={keyRows} />}
      </Box>
      <Notes notes={notes} width={width} height={prompt ? 2 : 3} />
      {prompt && <GuessPrompt {...prompt} width={width} />}
    </GameStage>
  );
}

/** Accents and spaces count in spelling, so they have keys too. */
function spellingKeys(word: HangmanView): Keycap[] {
  const { alphabet, upper } = lettersFor({ lang: word.lang, accents: 'strict' });
  const keys = new Set([...alphabet, ...word.keyboard.flat(), '-', "'", ' ']);
  return [...keys].map((text) => ({ text, label: text === ' ' ? '␣' : upper(text) }));
}

function rowsOf({ shown: { word, prompt }, recall: { stage, answer, attempt } }: RecallStageProps): BoardTile[][] {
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
