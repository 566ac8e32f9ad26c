import { Box } from 'ink';
import { memo, type ReactNode } from 'react';
import type { Seat } from '../../engine/seat.ts';
import { boardText } from '../../engine/tiles.ts';
import type { WheelStep, WheelView } from '../../engine/wheel/types.ts';
import { wrapped } from '../../text/layout.ts';
import { ranking, seatLabel } from '../../text/wheel.ts';
import { describeStep } from '../../text/wheel-steps.ts';
import { Canvas } from '../art/canvas.ts';
import { fitHeadline } from '../art/headline.ts';
import { Picture } from '../art/picture.tsx';
import { drawPodium } from '../art/show/podium.ts';
import { BigText } from '../components/big-text.tsx';
import { type Note, Notes } from '../components/notes.tsx';
import { useElapsed } from '../hooks/use-elapsed.ts';
import type { Size } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';
import { Standings } from './standings.tsx';

interface PodiumProps extends Size {
  readonly view: WheelView;
  readonly told: readonly WheelStep[];
  /** The evening's games so far, as a sentence. */
  readonly series: string | undefined;
}

const CONFETTI = { ms: 2600, frameMs: 60 } as const;
const LEAST = { rows: 8, stepWidth: 12 } as const;

/** The end: the winner's name in lights, everybody on the steps, the last phrase and the evening's score. */
export const Podium = memo(function Podium({ view, told, series, width, height }: PodiumProps): ReactNode {
  const text = useText();
  const { colours, isAscii } = useTheme();
  const envelope = told.find(({ event }) => event.type === 'envelope-opened');
  const verdict = describeStep({ event: { type: 'over', seat: view.current }, view }, text);
  const notes: Note[] = [
    ...(envelope && height > 12 ? [{ text: describeStep(envelope, text), tone: 'quiet' as const }] : []),
    { text: text.wheel.events.itWas(boardText(view.tiles)), tone: 'plain' },
    ...(series ? [{ text: series, tone: 'accent' as const }] : []),
    { text: verdict, tone: 'strong' },
  ];
  const noteRows = Math.min(height - view.seats.length, notes.flatMap((note) => wrapped(note.text, width)).length);
  const free = height - noteRows - (height > 16 ? 1 : 0);

  const winners = view.winners.map((seat) => view.seats[seat]?.name).join(' & ');
  const nameRoom = { width, height: Math.min(10, Math.floor(free / 4.5)) };
  const name = fitHeadline(winners, width, nameRoom.height, isAscii);
  const room = { width, height: free - (name ? Math.ceil(name.height / 2) : 0) };
  const hasSteps = room.height >= LEAST.rows && width >= LEAST.stepWidth * view.seats.length;
  return (
    <Box flexDirection="column" alignItems="center" justifyContent="space-between" height={height} flexShrink={0}>
      {name && <BigText text={winners} {...nameRoom} colour={colours.warning} />}
      {hasSteps ? <Steps view={view} {...room} /> : <Standings view={view} heading={text.wheel.ranking} {...room} />}
      <Notes notes={notes} width={width} height={noteRows} />
    </Box>
  );
});

function Steps({ view, width, height }: Size & { readonly view: WheelView }): ReactNode {
  const theme = useTheme();
  const text = useText();
  const fall = useElapsed(view, CONFETTI.ms, CONFETTI.frameMs) / CONFETTI.ms;
  const finishers = ranking(view).map((finisher) => ({
    ...finisher,
    name: seatLabel(view.seats[finisher.seat] as Seat, text),
    isBot: view.seats[finisher.seat]?.bot !== undefined,
  }));
  const canvas = new Canvas(width, height);
  drawPodium(canvas, finishers, fall, theme);
  return <Picture canvas={canvas} />;
}
