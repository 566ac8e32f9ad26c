import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { MatchClient } from '../../core/client.ts';
import { climbHistory, climbPresenter, comparison } from '../../games/climb/presenter.ts';
import type { ClimbTally, ClimbView } from '../../games/climb/rules.ts';
import { signed } from '../../games/hangman/narration.ts';
import type { SeriesSummary } from '../../games/hangman/series-presenter.ts';
import { table, widthOf } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { Page, Summary } from '../components/page.tsx';
import { BigText } from '../components/text.tsx';
import { WordStage } from '../hangman/word-stage.tsx';
import { type Size, useKept, useScreen, useStageSize, useText } from '../hooks.ts';
import { type Colour, PALETTE } from '../theme/colour.ts';
import { type Theme, useTheme } from '../theme/theme.ts';
import { usePresenter } from '../use-presenter.ts';

export function ClimbScreen({ match }: { readonly match: MatchClient<'climb'> }): ReactNode {
  const { text, push, copy } = useScreen();
  const { climb: say, challenge } = text;
  const { shown, history } = usePresenter(match, climbPresenter, {
    history: (player) => climbHistory(match, player),
    requests: { rules: () => push(<RulesScreen />), copy: (): void => copy(command, challenge.staysOnScreen) },
  });
  const { view, summary, actions } = shown;
  const command = history?.command() ?? '';
  useKept(command && `${say.send}\n${command}`);
  if (summary) return <ClimbSummary {...summary} actions={actions} view={view} command={command} />;
  return <WordStage key={view.number} shown={shown} keepsClue banner={<Banner view={view} />} />;
}

function RulesScreen(): ReactNode {
  const { modes, climb } = useText();
  const { paint } = useTheme();
  const lines = climb.rules.flatMap(({ title, body }) => ['', paint.accent(title), body]).slice(1);
  return <Page title={modes.climb.label} content={() => lines} />;
}

/** The score, the score to beat, and what the word pays. The last parts give way in a narrow window. */
function Banner({ view: { tally, stakes, rival, word } }: { readonly view: ClimbView }): ReactNode {
  const { text, theme, size } = useScreen();
  const say = text.climb.banner;
  const { paint, glyphs } = theme;
  const isPlaying = word.status === 'playing';
  const isAhead = rival !== null && tally.score > rival.score;
  const multiplier = (stakes.multiplier > 1 ? paint.warning : paint.quiet)(`×${stakes.multiplier}`);
  const parts = [
    `${paint.quiet(say.score)} ${paint.strong(text.number(tally.score))}${isPlaying ? ` ${multiplier}` : ''}`,
    rival && paint[isAhead ? 'good' : 'warning'](`${isAhead ? say.beaten : say.toBeat} ${text.number(rival.score)}`),
    isPlaying && `${paint.quiet(say.worth)} ${paint.accent(signed(stakes.worth - stakes.spent, text))}`,
    isPlaying && stakes.bonus > 0 && `${paint.quiet(say.call)} ${paint.good(signed(stakes.bonus, text))}`,
  ].filter(Boolean);
  const lines = parts.map((_, dropped) =>
    parts.slice(0, parts.length - dropped).join(paint.quiet(` ${glyphs.separator} `)),
  );
  return <Text wrap="truncate">{lines.find((line) => widthOf(line) <= size.width) ?? parts[0]}</Text>;
}

interface ClimbSummaryProps extends SeriesSummary {
  readonly view: ClimbView;
  readonly command: string;
}

const TABLE_ROWS = 5;
const GAP = 3;

/** Thin strokes of gold fade on white. */
const goldOn = ({ isLight, colours }: Theme): Colour => (isLight ? colours.warning : PALETTE.gold);

function ClimbSummary({ view, command, ...summary }: ClimbSummaryProps): ReactNode {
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
function Duel({ own, rival, width, height }: Size & Record<'own' | 'rival', ClimbTally>): ReactNode {
  const theme = useTheme();
  const [header = '', ...rows] = table(comparison(own, rival, useText()));
  const side = ((width - widthOf(header)) >> 1) - GAP;
  const score = (of: ClimbTally, other: ClimbTally): ReactNode => {
    const colour = of.score >= other.score ? goldOn(theme) : theme.colours.quiet;
    return side >= 16 && <BigText text={String(of.score)} colour={colour} width={side} height={height} />;
  };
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
function drawStaircase({ outcomes, height, tally }: ClimbView, room: Size, { colours }: Theme): Canvas {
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
