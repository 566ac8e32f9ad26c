import { Box, Text } from 'ink';
import { memo, type ReactNode, useMemo } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import type { Note } from '../../core/presenter.ts';
import { racePresenter } from '../../games/race/presenter.ts';
import { isGentle, type Racer, type RaceView, standingsOf } from '../../games/race/rules.ts';
import type { RoomView } from '../../room/protocol.ts';
import { seatStatus } from '../../room/room-client.ts';
import type { Catalogue } from '../../text/catalogue.ts';
import { clipped, widthOf, wrapped } from '../../text/layout.ts';
import { planBoard } from '../art/board-plan.ts';
import { fitHeadline } from '../art/lettering.ts';
import { Board, type BoardTile } from '../components/board.tsx';
import { fitScene, Scene } from '../components/scene.tsx';
import { hintsOf, Stage } from '../components/stage.tsx';
import { BigText, Notes, rowsOfNotes } from '../components/text.tsx';
import { WordStage } from '../hangman/word-stage.tsx';
import { type Size, useSame, useStageSize, useText } from '../hooks.ts';
import { BARE_FRAME, shortAddress } from '../room/frame.tsx';
import { planQr, QrCode } from '../room/qr-code.tsx';
import { PALETTE } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { type GameScreenProps, usePresenter, useRoomOptions } from '../use-presenter.ts';
import { Clock, useCountdown } from '../wheel/clock.tsx';
import { Progress, type Runner, Standings } from './lanes.tsx';
import { Podium } from './podium.tsx';

const STEPS = 3;

/** A race, for one who races and for one who watches. */
export function RaceScreen(props: GameScreenProps<'race'>): ReactNode {
  const { match, frame = BARE_FRAME } = props;
  const { width } = useStageSize();
  const { shown } = usePresenter(match, racePresenter, useRoomOptions(props));
  const { view, own, notes, actions } = shown;
  if (own) {
    const title = [own.title, view.category].filter(Boolean).join(' · ');
    return (
      <WordStage
        key={view.round}
        shown={{ ...own, title, actions, labels: [...frame.labels, ...own.labels] }}
        scene={isGentle(view) ? 'garden' : undefined}
        keepsClue={view.clue !== ''}
        banner={<RaceClock view={view} now={match.now} width={width} height={1} />}
      />
    );
  }
  const finishers = standingsOf(view);
  const steps = Math.min(STEPS, finishers.filter(({ score }) => score > 0).length);
  return (
    <Stage title={shown.title} labels={frame.labels} hints={hintsOf(actions, frame.hints)}>
      {shown.stage === 'podium' ? (
        <Podium finishers={finishers} steps={steps} notes={notes} />
      ) : (
        <RaceBoard view={view} room={props.room} notes={notes} address={frame.address} now={match.now} />
      )}
    </Stage>
  );
}

interface RaceBoardProps {
  readonly view: RaceView;
  readonly room: RoomView | undefined;
  readonly notes: readonly Note[];
  readonly address: string | undefined;
  now(): number;
}

/** A projector's window has a column for the clock and the way in. */
const SIDE = { width: 37, gap: 3, clockRows: 13, qrRows: 19, least: { width: 140, height: 38 } } as const;
const BLANKS = { blank: { fill: PALETTE.blue, letter: PALETTE.white } };

/** A race as everyone may see it: a blank board over their progress, and then the answer over the standings. */
function RaceBoard({ view, address, now, ...props }: RaceBoardProps): ReactNode {
  const theme = useTheme();
  const text = useText();
  const size = useStageSize();
  const { height } = size;
  const hasSide = size.width >= SIDE.least.width && height >= SIDE.least.height && view.you === null;
  const width = size.width - (hasSide ? SIDE.width + SIDE.gap : 0);

  const tiles = useSame(boardTilesOf(view));
  const racers = useSame(standingsOf(view));
  const isGuessing = view.phase === 'guessing';
  const runners = useSame(runnersOf(racers, props.room, text));

  const notes = props.notes.filter(({ isExtra }) => height > 16 || !isExtra);
  // A clue that is the question stands under the board.
  const hasSideNotes = hasSide && !isGuessing;
  const noteRows = hasSideNotes ? 0 : Math.min(4, rowsOfNotes(notes, width));

  const gap = height > 16 ? 1 : 0;
  // On a projector, a short clue can be read from the back of the room.
  const largeClue = hasSide && isGuessing && fitHeadline(view.clue, width, 4, theme.isAscii) ? view.clue : '';
  const heading = view.category || largeClue;
  const categoryRows = heading === '' ? 0 : height >= SIDE.least.height ? 5 : 1;
  // The more lanes, the less is left for the board.
  const share = view.total * 14 > (width * height) / 2 ? 0.2 : 0.3;
  const room = {
    width,
    height: Math.floor(Math.max(Math.min(Math.ceil(tiles.length / width), 0.4 * height), share * height)),
    direction: view.direction,
  };
  const boardRows = useMemo(() => {
    const texts = tiles.map((tile) => tile.text);
    return planBoard(texts, room, theme.isAscii).height;
  }, [tiles, width, room.height, theme]);
  const laneRows = height - categoryRows - boardRows - noteRows - (hasSide ? 0 : 1) - gap * (categoryRows > 1 ? 1 : 2);
  const lanes = { width, height: laneRows };
  // Children see one garden that they all grow, and no lanes.
  const isGarden = isGentle(view) && (isGuessing || racers.length === 0);
  const garden = isGarden && fitScene(lanes, theme);
  return (
    <Box columnGap={SIDE.gap} height={height} flexShrink={0}>
      <Box flexDirection="column" alignItems="center" width={width}>
        {categoryRows > 0 && <Category name={heading} width={width} height={categoryRows} />}
        <Box marginTop={categoryRows > 1 ? 0 : gap} marginBottom={gap} flexShrink={0}>
          <Board tiles={tiles} looks={BLANKS} {...room} />
        </Box>
        {noteRows > 0 && <Notes notes={notes} width={width} height={noteRows} />}
        {!hasSide && <RaceClock view={view} now={now} width={width} height={1} />}
        {garden && <Scene name="garden" progress={(view.together ?? 0) / 100} status="playing" {...garden} />}
        {laneRows > 0 &&
          !isGarden &&
          (isGuessing ? <Progress racers={runners} {...lanes} /> : <Standings finishers={racers} {...lanes} />)}
      </Box>
      {hasSide && (
        <Box flexDirection="column" alignItems="center" justifyContent="space-around" width={SIDE.width}>
          <Box flexDirection="column" height={SIDE.clockRows} alignItems="center" justifyContent="center" rowGap={1}>
            {hasSideNotes && <Notes notes={notes} width={SIDE.width} height={SIDE.clockRows >> 1} />}
            <RaceClock view={view} now={now} width={SIDE.width} height={SIDE.clockRows} />
          </Box>
          {address && <WayIn address={address} />}
        </Box>
      )}
    </Box>
  );
}

/** A removed racer is out of the race, but keeps a lane that says so. */
function runnersOf(racers: readonly Racer[], room: RoomView | undefined, text: Catalogue): Runner[] {
  const out = { status: 'left', progress: 0, lives: 0, mistakes: 0, remark: text.roomStage.removed } as const;
  return [
    ...racers.map((racer) => ({ ...racer, remark: seatStatus(room, racer.seat, text) })),
    ...(room?.removed ?? []).flatMap(({ seat, name }) => (seat === null ? [] : { ...out, seat, name })),
  ].sort((a, b) => a.seat - b.seat);
}

function boardTilesOf(view: RaceView): BoardTile[] {
  const { isLetter, upper } = lettersFor(view);
  return view.tiles.map((tile) =>
    tile === null || isLetter(tile) ? { text: tile && upper(tile) } : { text: tile, look: 'mark' },
  );
}

const Category = memo(function Category({ name, width, height }: Size & { readonly name: string }): ReactNode {
  const { style, colours, isAscii } = useTheme();
  return (
    <Box height={height} flexShrink={0}>
      {fitHeadline(name, width, height - 1, isAscii) ? (
        <BigText text={name} width={width} height={height - 1} colour={colours.warning} />
      ) : (
        <Text>{style(` ${clipped(name, width - 2)} `, { colour: PALETTE.night, background: PALETTE.gold })}</Text>
      )}
    </Box>
  );
});

const WayIn = memo(function WayIn({ address }: { readonly address: string }): ReactNode {
  const { ink, isAscii } = useTheme();
  const say = useText().roomStage;
  const qr = planQr(address, { width: SIDE.width, height: SIDE.qrRows }, isAscii);
  return (
    <Box flexDirection="column" alignItems="center">
      <Text color={ink.quiet}>{say.stillOpen}</Text>
      {qr && <QrCode plan={qr} />}
      <Text bold>{wrapped(shortAddress(address), SIDE.width).slice(0, 3).join('\n')}</Text>
    </Box>
  );
});

interface RaceClockProps extends Size {
  readonly view: RaceView;
  now(): number;
}

const WIDEST_BAR = 60;

/** The time that is left and how many are done, on one row or, given more, one above the other. */
function RaceClock({ view, now, width, height }: RaceClockProps): ReactNode {
  const say = useText().roomStage;
  const { ink } = useTheme();
  const { clock, phase } = view;
  const countdown = useCountdown(clock && { from: clock.deadline - clock.length, until: clock.deadline }, now);
  if (phase !== 'guessing') return <Text color={ink.quiet}>{countdown ? say.nextWordIn(countdown.seconds) : ' '}</Text>;

  const done = say.done(view.done, view.total);
  // The bar keeps its length as the count grows.
  const beside = widthOf(say.done(view.total, view.total)) + 2;
  const room = height > 1 ? { width, height: height - 1 } : { width: Math.min(WIDEST_BAR, width - beside), height };
  return (
    <Box flexDirection={height > 1 ? 'column' : 'row'} alignItems="center" columnGap={2} flexShrink={0}>
      {countdown && <Clock {...countdown} {...room} />}
      <Text>{done}</Text>
    </Box>
  );
}
