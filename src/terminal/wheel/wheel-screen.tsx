import { Box, Text } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import type { PlayerAction } from '../../core/presenter.ts';
import { resultsOf } from '../../games/module.ts';
import { marksOf } from '../../games/wheel/moves.ts';
import { bonusChoices, finishersOf } from '../../games/wheel/narration.ts';
import { type WheelPresentation, wheelPresenter } from '../../games/wheel/presenter.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import type { RoomView } from '../../room/protocol.ts';
import { clipped, widthOf } from '../../text/layout.ts';
import { GuessPrompt } from '../components/guess-prompt.tsx';
import { inRows, Keypad } from '../components/keyboard.tsx';
import { hintsOf, type KeyHint, Pressable, PressableLine, type Span, Stage } from '../components/stage.tsx';
import { Column, Notes } from '../components/text.tsx';
import { type Size, useIsClicking, useScreen } from '../hooks.ts';
import { Standings } from '../race/lanes.tsx';
import { Podium } from '../race/podium.tsx';
import { useTheme } from '../theme/theme.ts';
import { type GameScreenProps, usePresenter, useRoomOptions } from '../use-presenter.ts';
import { BonusChoice, BonusDesk } from './bonus.tsx';
import { Centrepiece, newsSign, Sign, titleSign } from './centrepiece.tsx';
import { Clock, type Countdown, useCountdown } from './clock.tsx';
import { type Layout, layOut } from './layout.ts';
import { bannerText, GILDED, keycapsOf, Puzzle, UsedLetters } from './puzzle.tsx';
import { cardsOf, ScoreCards } from './score-cards.tsx';

/** One game of the wheel, whether it runs here or in a room. */
export function WheelScreen(props: GameScreenProps<'wheel'>): ReactNode {
  const { match } = props;
  const { text, size } = useScreen();
  const { shown } = usePresenter(match, wheelPresenter, {
    ...useRoomOptions(props),
    history: (player) => () => resultsOf('wheel', player.saves.finishedNow),
  });
  const { frame, notes, actions } = shown;
  const { view } = frame;
  const plan = useWheelLayout(view, size);
  const countdown = useCountdown(view.phase === 'toss-up' ? null : view.timer, match.now);
  const isOver = shown.input === 'ending';
  const selected = actions.findIndex(({ isSelected }) => isSelected);
  const [marksTurn, setMarksTurn] = useState<unknown>();
  const canCallMarks = shown.typed === 'call' && view.traits.hidesMarks;
  const isOnMarks = canCallMarks && marksTurn === view;
  const flip: KeyHint = ['', isOnMarks ? 'ABC' : '123 ?!', undefined, () => setMarksTurn(!isOnMarks && view)];
  return (
    <Stage
      title={shown.title}
      labels={[!isOver && plan.puzzle.banner === 'none' && view.category, ...(props.frame?.labels ?? [])]}
      hints={hintsOf(actions, [canCallMarks && flip, ...(props.frame?.hints ?? [])])}
    >
      {isOver ? (
        <Podium finishers={finishersOf(view, text)} steps={view.seats.length} notes={notes} />
      ) : view.phase === 'bonus-choice' ? (
        <>
          <BonusChoice choices={bonusChoices(view, text)} selected={selected} {...size} height={size.height - 3} />
          <Notes notes={notes} width={size.width} height={2} />
          <PromptRow shown={shown} width={size.width} />
        </>
      ) : (
        <WheelTable shown={shown} room={props.room} plan={plan} isOnMarks={isOnMarks} countdown={countdown} />
      )}
    </Stage>
  );
}

interface TableProps {
  readonly shown: WheelPresentation;
  readonly room: RoomView | undefined;
  readonly plan: Layout;
  readonly countdown: Countdown | undefined;
  /** Whether the drawn keys are the digits and marks. */
  readonly isOnMarks: boolean;
}

function useWheelLayout(view: WheelView, { width, height }: Size): Layout {
  const { isAscii } = useTheme();
  return useMemo(() => {
    const { upper } = lettersFor(view);
    const alphabet = view.alphabet.map(upper);
    const tiles = view.tiles.map((tile) => tile && upper(tile));
    const bannerWidth = widthOf(bannerText(view.category, width));
    return layOut({ tiles, alphabet, bannerWidth, seats: view.seats.length }, { width, height }, isAscii);
  }, [view, width, height, isAscii]);
}

/** A board in play, over the wheel and the players. Between rounds the standings take their place. */
function WheelTable({ shown, room, plan, countdown, isOnMarks }: TableProps): ReactNode {
  const { frame, buzzers, solving, notes, actions, typed } = shown;
  const { text, theme, size } = useScreen();
  const { width, height } = size;
  const isClicking = useIsClicking();
  const { view } = frame;
  const { puzzle, prop, panel } = plan;
  const cards = useMemo(() => cardsOf(frame, buzzers, text, room), [frame, buzzers, text, room]);
  const puzzleRows = puzzle.boardRows + puzzle.lineRows + (puzzle.banner === 'own-row' ? 1 : 0);
  const title = titleSign(frame, text);
  const board = title ? (
    <Sign {...title} width={Math.min(width, 200)} height={puzzleRows} />
  ) : (
    <Puzzle frame={frame} solving={solving} layout={puzzle} width={width} />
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
        <PromptRow shown={shown} width={width} />
      </>
    );
  }

  const news = newsSign(frame, text);
  const desk = { width: panel.width, height: panel.cardRows };
  const letters = { width: panel.width, height: panel.letterRows };
  const spareRows = panel.height - panel.cardRows - panel.letterRows - panel.noteRows - 1;
  const padding = { paddingTop: spareRows > 0 ? 1 : 0, paddingBottom: spareRows > 3 ? 1 : 0 };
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
    <Column justifyContent="space-evenly" height={height} flexShrink={0}>
      {board}
      {!plan.isSideBySide && prop.height > 0 && centrepiece}
      <Box alignItems="center" columnGap={plan.gap} flexShrink={0}>
        {plan.isSideBySide && centrepiece}
        <Column justifyContent="space-between" width={panel.width} height={panel.height} {...padding}>
          <Box height={panel.cardRows} alignItems="center" flexShrink={0}>
            {news ? (
              <Sign {...news} {...desk} />
            ) : view.bonus && card ? (
              <BonusDesk view={view} bonus={view.bonus} card={card} countdown={countdown} {...desk} />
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
          <Column flexShrink={0}>
            {hasKeypad && (
              <Box width={panel.width} height={0}>
                <Keypad keys={keys} width={panel.width} height={panel.height - panel.noteRows - 1}>
                  {countdown && <Clock {...countdown} width={panel.width} height={1} />}
                </Keypad>
              </Box>
            )}
            {isBorrowing ? (
              <Centrepiece frame={frame} width={panel.width} height={panel.noteRows} />
            ) : (
              <Notes notes={notes} width={panel.width} height={panel.noteRows} />
            )}
            <PromptRow shown={shown} width={panel.width} />
          </Column>
        </Column>
      </Box>
    </Column>
  );
}

/** The one row that says who is to do what, and takes their typing. */
function PromptRow({ shown, width }: { readonly shown: WheelPresentation; readonly width: number }): ReactNode {
  const { prompt, typed, question, actions, input, frame } = shown;
  if (prompt) {
    const roomToType = typed === 'solve' ? undefined : typed === 'pick' ? 8 : 5;
    return <GuessPrompt {...prompt} width={width} roomToType={roomToType} />;
  }
  const isChoice = input === 'choice' && frame.view.mystery;
  const hasMoves = input === 'move' || input === 'standings';
  const buttons = actions.filter(({ id, isSelected }) =>
    isChoice ? isSelected !== undefined : hasMoves && id !== 'clue' && id !== 'menu',
  );
  return <TurnLine label={isChoice ? '' : question} buttons={buttons} width={width} />;
}

/** Whose turn it is, and their moves as buttons. Where both do not fit, a selection is kept, and otherwise the label. */
function TurnLine({ label, buttons, width }: { label: string; buttons: PlayerAction[]; width: number }): ReactNode {
  const { paint, style, colours, glyphs, colourLevel } = useTheme();
  const isSelection = buttons.some(({ isSelected }) => isSelected);
  const most = isSelection ? Math.floor((width + 1) / buttons.length) - 1 : width;
  const face = ({ key, label, isSelected }: PlayerAction): string => {
    const caption = clipped(key ? `${key} ${label}` : label, most - 2);
    if (isSelected) return style(`${glyphs.pointer}${caption} `, GILDED);
    if (colourLevel === 0) return `[${caption}]`;
    return style(` ${caption} `, { background: colours.surface, colour: colours.onSurface });
  };
  const shown = buttons.flatMap((button): Span[] => [[' '], [face(button), { type: 'action', id: button.id }]]);
  const both: Span[] = [[paint.strong(`${label} `)], ...shown];
  if (shown.length > 0 && widthOf(both.map(([text]) => text).join('')) <= width) return <PressableLine spans={both} />;
  return <PressableLine spans={isSelection ? shown.slice(1) : [[paint.strong(clipped(label, width)) || ' ']]} />;
}
