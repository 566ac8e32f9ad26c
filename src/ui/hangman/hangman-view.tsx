import { Box } from 'ink';
import type { ReactNode } from 'react';
import { isLastChance } from '../../engine/hangman.ts';
import type { HangmanSession } from '../../session/hangman-session.ts';
import type { Visit } from '../../session/lobby.ts';
import type { Art } from '../../store/records.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { modeLabel, shareLine, verdict } from '../../text/hangman.ts';
import { wrapped } from '../../text/layout.ts';
import { Columns } from '../components/columns.tsx';
import { Frame } from '../components/frame.tsx';
import { Lines } from '../components/lines.tsx';
import { drawNotes, drawPrompt, type KeyHint } from '../draw/footer.ts';
import { paint } from '../draw/theme.ts';
import type { Note, Size } from '../screen.ts';
import { layOut } from './layout.ts';

export interface HangmanViewProps {
  readonly session: HangmanSession;
  readonly text: Catalogue;
  readonly size: Size;
  readonly art: Art;
  readonly visit: Visit;
  readonly input: 'prompt' | 'instant' | 'word';
  readonly draft: string;
  readonly notes: readonly (Note | undefined)[];
  readonly dailyStreak: number;
}

export function HangmanView(props: HangmanViewProps): ReactNode {
  const { session, text, size, visit } = props;
  const say = text.hangman;
  const { level } = session.about;
  const lastLines = session.isOver ? endingLines(props) : promptLines(props);
  const { board, panel, below, noteRows, spareRows, isRoomy } = layOut(props, size.height - lastLines.length);
  const footer = [
    ...drawNotes(notesFor(props, panel !== undefined), size.width, noteRows),
    ...lastLines,
    ...(isRoomy ? [''] : []),
  ];
  const labels = [
    modeLabel(session, text),
    session.category,
    session.isHelped && say.tags.helped,
    visit.played > 0 && say.tally(visit.won, visit.played),
    level && text.levels[level],
  ];
  return (
    <Frame size={size} labels={labels} spareRows={spareRows} footer={footer} hints={keyHints(props)}>
      <Lines lines={board} />
      <Box flexDirection="column" flexShrink={0}>
        {panel && <Columns {...panel} />}
        {below.length > 0 && <Lines lines={below} />}
      </Box>
    </Frame>
  );
}

function promptLines({ input, draft, size, text: { hangman: say } }: HangmanViewProps): string[] {
  if (input === 'instant') return drawPrompt(say.promptInstant, '', size.width);
  return drawPrompt(
    input === 'word' ? say.promptWord : size.width < 58 ? say.promptShort : say.prompt,
    draft,
    size.width,
  );
}

function endingLines({ session, text, size }: HangmanViewProps): string[] {
  return session.about.day ? wrapped(shareLine(session, text), size.width).slice(0, 2).map(paint.strong) : [];
}

/** In rising order of importance. */
function notesFor({ session, text, notes }: HangmanViewProps, hasPanel: boolean): (Note | undefined)[] {
  const say = text.hangman;
  const { view } = session;
  const clue: Note = { text: session.clue && say.clue(session.clue), tone: 'accent' };
  if (session.isOver) {
    const outcome: Note | undefined = hasPanel
      ? undefined
      : { text: verdict(session, text), tone: view.status === 'won' ? 'good' : 'bad' };
    // The board shows the answer too, so in a small window the clue has the better claim.
    return [{ text: say.answer(view.answer ?? ''), tone: 'plain' }, clue, outcome, ...notes];
  }
  const lastChance: Note | undefined = isLastChance(view) ? { text: say.lastChance, tone: 'warning' } : undefined;
  return [notes.some((note) => note?.text === clue.text) ? undefined : clue, lastChance, ...notes];
}

function keyHints({ session, input, text: { keys } }: HangmanViewProps): KeyHint[] {
  const menu: KeyHint = ['esc', input === 'word' ? keys.back : keys.menu];
  if (session.isOver) return [['enter', keys.playAgain], ['r', keys.review], ['q', keys.leave], menu];
  return [['enter', input === 'instant' ? keys.wholeWord : keys.guess], ['?', keys[session.nextHelp]], menu];
}
