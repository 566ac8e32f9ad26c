import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { WordPresentation } from '../../games/hangman/word-presenter.ts';
import { wrapped } from '../../text/layout.ts';
import type { SceneName } from '../art/scenes.ts';
import { GuessPrompt } from '../components/guess-prompt.tsx';
import { Notes } from '../components/notes.tsx';
import { hintsOf, Stage } from '../components/stage.tsx';
import { usePlayer, useStageSize, useText } from '../hooks/contexts.ts';
import { useSame } from '../hooks/use-same.ts';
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

/** One word of hangman, in any game. Give each word a `key` of its own. */
export function WordStage({ shown, scene, banner, keepsClue }: WordStageProps): ReactNode {
  const { settings } = usePlayer();
  const say = useText().hangman;
  const { width, height } = useStageSize();
  const { notes, prompt } = shown;
  // Each presentation is a new copy, which would be drawn and animated again.
  const [word, ending, solving] = [useSame(shown.word), useSame(shown.ending), useSame(shown.solving)];
  // A long note takes the rows it needs. After the end, the prompt's row is free for notes too.
  const lastRows = wrapped(notes.at(-1)?.text ?? '', width).length - (ending ? 1 : 0);
  const clueRows = keepsClue && word.clue ? wrapped(say.clue(word.clue), width).length : 0;
  const noteRows = Math.min(height >> 1, Math.max(2, lastRows, clueRows + 1));
  const margin = height >= 24 ? 1 : 0;
  return (
    <Stage
      title={(width < WIDE_STAGE && shown.shortTitle) || shown.title}
      labels={shown.labels}
      hints={hintsOf(shown.actions)}
    >
      {banner}
      <Playfield
        view={word}
        scene={scene ?? settings.art}
        ending={ending}
        solving={solving}
        width={width}
        height={height - noteRows - 1 - margin - (banner ? 1 : 0)}
      />
      <Box flexDirection="column" alignItems="center" marginBottom={margin}>
        <Notes notes={notes} width={width} height={noteRows + (prompt ? 0 : 1)} />
        {prompt && <GuessPrompt {...prompt} width={width} />}
      </Box>
    </Stage>
  );
}
