import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { Racer, RaceView } from '../../engine/race/types.ts';
import { wrapped } from '../../text/layout.ts';
import { describePlace, describeWinners } from '../../text/room-stage.ts';
import { fitHeadline } from '../art/headline.ts';
import { BigText } from '../components/big-text.tsx';
import { type Note, Notes } from '../components/notes.tsx';
import { Steps } from '../components/steps.tsx';
import { useSame } from '../hooks/use-same.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { Lanes } from './lanes.tsx';
import { standingLanes } from './racer-lanes.ts';

interface RacePodiumProps {
  readonly view: RaceView;
  /** What comes next, for one who cannot play again by themselves. */
  readonly outlook: string | undefined;
}

const STEPS = 3;
const LEAST = { rows: 9, widthBeside: 72 } as const;

const scored = ({ score }: Racer): boolean => score > 0;

/** The end of a race: the best three on the steps, and the others beside them. */
export function RacePodium({ view, outlook }: RacePodiumProps): ReactNode {
  const text = useText();
  const theme = useTheme();
  const { width, height } = useStageSize();
  const racers = useSame(view.racers);
  const winners = racers.filter((racer) => racer.place === 1 && scored(racer));

  const notes: Note[] = [
    ...(outlook && height > 16 ? [{ text: outlook, tone: 'quiet' as const }] : []),
    ...(height > 16 ? [{ text: text.hangman.answer(view.answer ?? ''), tone: 'plain' as const }] : []),
    ...(view.you ? [{ text: describePlace(view.you, view.total, text), tone: 'accent' as const }] : []),
    { text: describeWinners(winners, text), tone: 'strong' },
  ];
  const noteRows = Math.min(height >> 1, notes.flatMap((note) => wrapped(note.text, width)).length);
  const free = height - noteRows - (height > 16 ? 1 : 0);
  const names = winners.map(({ name }) => name).join(' & ');
  const nameRoom = { width, height: Math.min(10, Math.floor(free / 4.5)) };
  const headline = names === '' ? undefined : fitHeadline(names, width, nameRoom.height, theme.isAscii);
  const rows = free - Math.ceil((headline?.height ?? 0) / 2);

  const hasSteps = rows >= LEAST.rows && (width >= LEAST.widthBeside || racers.length <= STEPS);
  const { finishers, lanes } = useMemo(() => {
    const best = hasSteps ? racers.slice(0, STEPS).filter(scored) : [];
    const others = standingLanes(racers.slice(best.length), racers[0]?.score ?? 0, theme);
    return {
      finishers: best.map((racer) => ({ ...racer, isBot: false })),
      lanes: others.map((lane) => ({ ...lane, remark: '' })),
    };
  }, [racers, hasSteps, theme]);
  const stepsWidth = finishers.length === 0 ? 0 : lanes.length > 0 ? Math.floor(0.6 * width) : width;
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-between" height={height} flexShrink={0}>
      {headline && <BigText text={names} {...nameRoom} colour={theme.colours.warning} />}
      <Box columnGap={2}>
        {stepsWidth > 0 && <Steps finishers={finishers} width={stepsWidth} height={rows} />}
        {lanes.length > 0 && <Lanes lanes={lanes} width={width - (stepsWidth && stepsWidth + 2)} height={rows} />}
      </Box>
      <Notes notes={notes} width={width} height={noteRows} />
    </Box>
  );
}
