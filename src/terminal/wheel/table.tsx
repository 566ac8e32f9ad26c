import { Box, Text } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import { marksOf } from '../../games/wheel/moves.ts';
import { finishersOf } from '../../games/wheel/narration.ts';
import type { WheelPresentation } from '../../games/wheel/presenter.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import type { RoomView } from '../../room/protocol.ts';
import { widthOf } from '../../text/layout.ts';
import { inRows, Keypad } from '../components/keyboard.tsx';
import { Notes } from '../components/notes.tsx';
import { Pressable } from '../components/pressable.tsx';
import { type Size, useText } from '../hooks/contexts.ts';
import { useIsClicking } from '../hooks/use-keypress.ts';
import { Standings } from '../race/lanes.tsx';
import { useTheme } from '../theme/theme.ts';
import { BonusDesk } from './bonus.tsx';
import { Centrepiece } from './centrepiece.tsx';
import { Clock, type Countdown } from './clock.tsx';
import { type Layout, layOut } from './layout.ts';
import { bannerText, Puzzle } from './puzzle.tsx';
import { cardsOf, ScoreCards } from './score-cards.tsx';
import { backdropOf, newsSign, Sign, titleSign } from './sign.tsx';
import { keycapsOf, UsedLetters } from './used-letters.tsx';

interface TableProps
  extends Size,
    Pick<WheelPresentation, 'frame' | 'buzzers' | 'solving' | 'notes' | 'actions' | 'typed'> {
  readonly room: RoomView | undefined;
  readonly plan: WheelLayout;
  readonly countdown: Countdown | undefined;
  /** Whether the drawn keys are the digits and marks. */
  readonly isOnMarks: boolean;
  /** One row, for a given width. */
  prompt(width: number): ReactNode;
}

interface WheelLayout extends Layout {
  readonly alphabet: readonly string[];
}

export function useWheelLayout(view: WheelView, { width, height }: Size): WheelLayout {
  const { isAscii } = useTheme();
  return useMemo(() => {
    const { upper } = lettersFor(view);
    const alphabet = view.alphabet.map(upper);
    const tiles = view.tiles.map((tile) => tile && upper(tile));
    const contents = {
      tiles,
      alphabet,
      bannerWidth: widthOf(bannerText(view.category, width)),
      seats: view.seats.length,
    };
    return { alphabet, ...layOut(contents, { width, height }, isAscii) };
  }, [view, width, height, isAscii]);
}

/** A board in play, over the wheel and the players. Between rounds the standings take their place. */
export function WheelTable(props: TableProps): ReactNode {
  const { frame, room, plan, buzzers, solving, countdown, notes, actions, typed, isOnMarks, width, height } = props;
  const theme = useTheme();
  const isClicking = useIsClicking();
  const text = useText();
  const { view } = frame;
  const { puzzle, prop, panel, alphabet } = plan;
  const cards = useMemo(() => cardsOf(frame, buzzers, text, room), [frame, buzzers, text, room]);
  const puzzleRows = puzzle.boardRows + puzzle.lineRows + (puzzle.banner === 'own-row' ? 1 : 0);
  const title = titleSign(frame, text);
  const board = title ? (
    <Sign {...title} width={Math.min(width, 200)} height={puzzleRows} />
  ) : (
    <Puzzle
      view={view}
      alphabet={alphabet}
      fresh={frame.fresh}
      isTurning={frame.isTurning === true}
      pace={frame.pace ?? 1}
      typed={solving?.tiles}
      cursor={solving?.cursor}
      backdrop={backdropOf(frame)}
      layout={puzzle}
    />
  );

  if (frame.upcoming) {
    const hasBoard = height - puzzleRows - 3 >= view.seats.length;
    const rows = height - (hasBoard ? puzzleRows : 0) - 3;
    const headingRows = rows > view.seats.length ? 1 : 0;
    return (
      <>
        {hasBoard && board}
        {headingRows > 0 && <Text bold>{text.room.standings}</Text>}
        <Standings finishers={finishersOf(view, text)} width={width} height={rows - headingRows} />
        <Notes notes={notes} width={width} height={2} />
        {props.prompt(width)}
      </>
    );
  }

  const news = newsSign(frame, text);
  const desk = { width: panel.width, height: panel.cardRows };
  const letters = { width: panel.width, height: panel.letterRows };
  const spareRows = panel.height - panel.cardRows - panel.letterRows - panel.noteRows - 1;
  const card = cards[view.current];
  // The wheel spins, and a toss-up's sign is the buzzer of someone who plays alone.
  const id = actions.find(({ id }) => id === 'spin' || (id.startsWith('buzz') && buzzers.size === 1))?.id;
  const centrepiece = (
    <Pressable press={id !== undefined && { type: 'action', id }} flexShrink={0}>
      <Centrepiece frame={frame} seconds={countdown?.seconds} {...prop} />
    </Pressable>
  );
  const keys = isClicking && typed && keycapsOf(view, isOnMarks ? marksOf(view) : undefined);
  const hasKeypad = keys && (isOnMarks || view.tossUp || !inRows(keys, letters, theme));
  // With no rows of its own, the wheel borrows those of the notes while it turns.
  const isBorrowing = prop.height === 0 && frame.spinsTo !== undefined;
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-evenly" height={height} flexShrink={0}>
      {board}
      {!plan.isSideBySide && prop.height > 0 && centrepiece}
      <Box alignItems="center" columnGap={plan.gap} flexShrink={0}>
        {plan.isSideBySide && centrepiece}
        <Box
          flexDirection="column"
          alignItems="center"
          justifyContent="space-between"
          paddingTop={spareRows > 0 ? 1 : 0}
          paddingBottom={spareRows > 3 ? 1 : 0}
          width={panel.width}
          height={panel.height}
        >
          <Box height={panel.cardRows} alignItems="center" flexShrink={0}>
            {news ? (
              <Sign {...news} {...desk} />
            ) : view.bonus && card ? (
              <BonusDesk
                view={view}
                bonus={view.bonus}
                card={card}
                alphabet={alphabet}
                countdown={countdown}
                {...desk}
              />
            ) : (
              <ScoreCards cards={cards} {...desk} />
            )}
          </Box>
          {panel.letterRows > 0 && (
            <Box height={panel.letterRows} alignItems="center" flexShrink={0}>
              {view.tossUp
                ? countdown && <Clock {...countdown} {...letters} height={1} />
                : !hasKeypad && <UsedLetters view={view} {...letters} />}
            </Box>
          )}
          <Box flexDirection="column" alignItems="center" flexShrink={0}>
            {hasKeypad && (
              <Box width={panel.width} height={0}>
                <Keypad keys={keys} width={panel.width} height={panel.height - panel.noteRows - 1}>
                  {countdown && <Clock {...countdown} width={panel.width} height={1} />}
                </Keypad>
              </Box>
            )}
            {isBorrowing ? (
              <Centrepiece frame={frame} seconds={undefined} width={panel.width} height={panel.noteRows} />
            ) : (
              <Notes notes={notes} width={panel.width} height={panel.noteRows} />
            )}
            {props.prompt(panel.width)}
          </Box>
        </Box>
      </Box>
    </Box>
  );
}
