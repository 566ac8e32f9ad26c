import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { comparison } from '../../games/climb/presenter.ts';
import type { ClimbTally, ClimbView } from '../../games/climb/rules.ts';
import type { SeriesSummary } from '../../games/hangman/series-presenter.ts';
import { table, widthOf } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { BigText } from '../components/big-text.tsx';
import { Summary } from '../components/summary.tsx';
import { type Size, useStageSize, useText } from '../hooks/contexts.ts';
import { type Colour, PALETTE } from '../theme/colour.ts';
import { type Theme, useTheme } from '../theme/theme.ts';

interface ClimbSummaryProps extends SeriesSummary {
  readonly view: ClimbView;
  readonly command: string;
}

const TABLE_ROWS = 5;
const GAP = 3;

/** Thin strokes of gold fade on white. */
const goldOn = ({ isLight, colours }: Theme): Colour => (isLight ? colours.warning : PALETTE.gold);

export function ClimbSummary({ view, command, ...summary }: ClimbSummaryProps): ReactNode {
  const { tally, rival } = view;
  const say = useText().climb;
  const { width } = useStageSize();
  return (
    <Summary
      {...summary}
      head={(room) => (rival ? <Duel own={tally} rival={rival} {...room} /> : <Ascent view={view} {...room} />)}
      leastHeadRows={rival ? TABLE_ROWS : 0}
      foot={[say.send, ...inWholeGroups(command, width)]}
    />
  );
}

/** The command in lines that break only between the groups of its code, for someone who copies it by eye. */
function inWholeGroups(command: string, width: number): string[] {
  return command.match(new RegExp(`.{1,${width}}$|.{1,${width - 1}}-`, 'g')) ?? [];
}

function Ascent({ view, width, height }: Size & { readonly view: ClimbView }): ReactNode {
  const theme = useTheme();
  const stairs = drawStaircase(view, { width: Math.round(width * 0.55), height }, theme);
  const room = { width: width - stairs.width - GAP, height: Math.min(height, 10) };
  return (
    <Box columnGap={GAP} alignItems="flex-end">
      <BigText text={String(view.tally.score)} colour={goldOn(theme)} {...room} />
      <Picture canvas={stairs} />
    </Box>
  );
}

/** The two results, with each score large on its own side where there is room. */
function Duel({
  own,
  rival,
  width,
  height,
}: Size & { readonly own: ClimbTally; readonly rival: ClimbTally }): ReactNode {
  const theme = useTheme();
  const [header = '', ...rows] = table(comparison(own, rival, useText()));
  const side = ((width - widthOf(header)) >> 1) - GAP;
  const score = (of: ClimbTally, other: ClimbTally): ReactNode =>
    side >= 16 && (
      <BigText
        text={String(of.score)}
        colour={of.score >= other.score ? goldOn(theme) : theme.colours.quiet}
        width={side}
        height={height}
      />
    );
  return (
    <Box columnGap={GAP} alignItems="center">
      {score(own, rival)}
      <Text>{[theme.paint.accent(header), ...rows].join('\n')}</Text>
      {score(rival, own)}
    </Box>
  );
}

const FLAG = { pole: 4, cloth: 2 } as const;

/** A step for each word, coloured by how it went, with a flag on the highest one reached. */
export function drawStaircase({ outcomes, height, tally }: ClimbView, room: Size, { colours }: Theme): Canvas {
  const tread = Math.max(1, Math.floor((room.width - FLAG.cloth) / height));
  const canvas = new Canvas(tread * height + FLAG.cloth, room.height);
  const topOf = (place: number): number =>
    canvas.height - Math.ceil(((place + 1) / height) * (canvas.height - FLAG.pole));
  for (let place = 0; place < height; place++) {
    const step = outcomes[place];
    const colour = !step ? colours.surface : step.isClean ? PALETTE.gold : step.isWon ? PALETTE.green : PALETTE.red;
    canvas.rect(place * tread, topOf(place), tread, canvas.height, colour);
  }
  const reached = Math.max(0, tally.solved - 1);
  const [x, y] = [reached * tread, topOf(reached) - FLAG.pole];
  canvas.rect(x, y, 1, FLAG.pole, colours.quiet);
  canvas.rect(x + 1, y, FLAG.cloth, FLAG.cloth, PALETTE.blue);
  return canvas;
}
