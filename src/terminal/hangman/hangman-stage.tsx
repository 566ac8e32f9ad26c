import { Box, Text } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { verdict } from '../../games/hangman/narration.ts';
import type { HangmanView } from '../../games/hangman/rules/types.ts';
import { nextHelp } from '../../games/hangman/rules/view.ts';
import { wrapped } from '../../text/layout.ts';
import type { SceneName } from '../art/scenes/index.ts';
import { GuessPrompt } from '../components/guess-prompt.tsx';
import type { KeyHint } from '../components/key-hints.tsx';
import { type Note, Notes } from '../components/notes.tsx';
import { Stage } from '../components/stage.tsx';
import { useEndingGuard } from '../hooks/use-ending-guard.ts';
import { useKeypress } from '../hooks/use-keypress.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import type { Key } from '../tty/keys.ts';
import { notesOn } from './notes.ts';
import { Playfield } from './playfield.tsx';
import { type Send, useGuessing } from './use-guessing.ts';
import type { Ending } from './verdict.tsx';

export interface HangmanStageProps {
  readonly view: HangmanView;
  readonly send: Send;
  readonly scene: SceneName;
  readonly hasInstantKeys: boolean;
  readonly title?: string;
  readonly labels?: readonly (string | false | undefined)[];
  /** One row above the board, for a score or a clock: a string, or a component. */
  readonly banner?: ReactNode;
  /** More to say above the prompt. They outrank the game's own notes, but not the answer. */
  readonly notes?: readonly Note[];
  /** What ? is said to do, where that is more than "clue" or "hint". */
  readonly helpLabel?: string | undefined;
  /** What Esc is said to open, where that is not the home screen. */
  readonly menuLabel?: string | undefined;
  /** For a clue that is the question, or was paid for, and so never gives way to other notes. */
  readonly keepsClue?: boolean;
  /** For keys that the mode handles itself. */
  readonly moreHints?: readonly KeyHint[];
  /** The mode's own words for the end. Memoise it. */
  readonly ending?: Partial<Ending> | undefined;
  /** The keys that work once the game is over. */
  readonly endingHints: readonly KeyHint[];
  /** Gets none in the ending's first second, and never Esc. */
  readonly onEndingKey: (key: Key) => void;
}

/** One word of hangman, for any mode to put on its own match. Give each word a `key` of its own. */
export function HangmanStage(props: HangmanStageProps): ReactNode {
  const { view, banner } = props;
  const text = useText();
  const { hangman: say, keys } = text;
  const { width, height } = useStageSize();
  const { openHome } = useNavigation();
  const { input, draft, remark } = useGuessing(view, props.send, props.hasInstantKeys);
  const isOver = view.status !== 'playing';
  const canGuess = view.moves.length > 0;

  const isGuarded = useEndingGuard(isOver);
  useKeypress((key) => {
    if (isGuarded(key)) return;
    if (key.name !== 'escape') {
      if (isOver) props.onEndingKey(key);
    } else if (input !== 'word' || !canGuess) openHome();
  });

  const ending = useMemo(() => {
    if (view.status === 'playing') return undefined;
    return { headline: say.headlines[view.status], verdict: verdict(view, text), lines: [], ...props.ending };
  }, [view, text, say, props.ending]);

  const [turnsAtClue, setTurnsAtClue] = useState(view.clue ? -1 : undefined);
  if (view.clue && turnsAtClue === undefined) setTurnsAtClue(view.turns.length);
  const own = notesOn(view, text, remark, turnsAtClue === view.turns.length);
  const notes = own.toSpliced(view.answer === null ? own.length : -1, 0, ...(props.notes ?? []));

  // A long note takes the rows it needs. After the end, the prompt's row is free for notes too.
  // A child's clue, like one that the mode keeps, has its own rows, whatever else there is to say.
  const clueRows = (view.isGentle || props.keepsClue) && view.clue ? wrapped(say.clue(view.clue), width).length : 0;
  const lastRows = wrapped(notes.at(-1)?.text ?? '', width).length - (isOver ? 1 : 0);
  const noteRows = Math.min(height >> 1, Math.max(2, lastRows, clueRows + 1));
  const margin = height >= 24 ? 1 : 0;
  const help = nextHelp(view);
  const hints: (KeyHint | false | undefined)[] = [
    ...(isOver ? props.endingHints : []),
    canGuess && ['enter', input === 'instant' ? keys.wholeWord : keys.guess],
    help && ['?', props.helpLabel ?? keys[help]],
    ...(props.moreHints ?? []),
    input === 'word' && canGuess
      ? ['esc', keys.back]
      : ['esc', props.menuLabel ?? (isOver ? keys.menu : say.more), props.menuLabel ?? say.moreShort],
  ];
  const labels = { prompt: [say.prompt, say.promptShort], instant: [say.promptInstant], word: [say.promptWord] };
  return (
    <Stage title={props.title} labels={props.labels ?? []} hints={hints}>
      {typeof banner === 'string' ? <Text wrap="truncate">{banner}</Text> : banner}
      <Playfield
        view={view}
        scene={props.scene}
        ending={ending}
        width={width}
        height={height - noteRows - 1 - margin - (banner === undefined ? 0 : 1)}
      />
      <Box flexDirection="column" alignItems="center" marginBottom={margin}>
        <Notes notes={notes} width={width} height={noteRows + (canGuess ? 0 : 1)} />
        {canGuess && <GuessPrompt labels={labels[input]} draft={draft} width={width} />}
      </Box>
    </Stage>
  );
}
