import { Box, Text } from 'ink';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import type { SeriesSummary } from '../../games/hangman/series-presenter.ts';
import { lessonPresenter, lessonProgress } from '../../games/learn/presenter.ts';
import { loadScheduler, MASTERIES, type Mastery, type Progress } from '../../games/learn/progress.ts';
import { widthOf, wrapped } from '../../text/layout.ts';
import { Canvas, Picture } from '../art/canvas.tsx';
import { Pen } from '../art/pen.ts';
import { DAY, drawBear, drawCloud, drawRainbow, drawSky, drawSun, LEAF, scatter } from '../art/scenery.ts';
import { hintsOf, Stage } from '../components/stage.tsx';
import { Caption } from '../components/text.tsx';
import { RecallStage, WordStage } from '../hangman/word-stage.tsx';
import { usePlayer, useStageSize, useText } from '../hooks.ts';
import { type Colour, ink, PALETTE, paper } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { usePresenter } from '../use-presenter.ts';

export function LearnScreen({ match }: { readonly match: MatchClient<'learn'> }): ReactNode {
  const { art = 'garden' } = usePlayer().player.profile.options.flags;
  const { shown, history } = usePresenter(match, lessonPresenter, {
    history: (player) => lessonProgress(match, player),
  });
  // No key should have to wait for it.
  useEffect(() => void loadScheduler(), []);
  const { view, summary, recall, actions } = shown;
  if (summary && history) return <LessonEnding {...summary} actions={actions} progressNow={history} />;
  if (recall) return <RecallStage shown={shown} recall={recall} />;
  return <WordStage key={view.number} shown={shown} scene={art} keepsClue />;
}

type EndingProps = SeriesSummary & { progressNow(): Progress };

const MOST_PICTURE = { width: 150, rows: 36 } as const;

/** The list as a flower bed, its figures, the words of this lesson, and when to come back. */
function LessonEnding({ title, verdicts, words, actions, progressNow }: EndingProps): ReactNode {
  const { stages } = useText().learn;
  const { paint, style, glyphs } = useTheme();
  const stage = useStageSize();
  const [progress] = useState(progressNow);
  const width = Math.min(stage.width, MOST_PICTURE.width);
  const gap = stage.height >= 18 ? 1 : 0;

  const parts = MASTERIES.filter((name) => progress[name] > 0);
  const legend = parts.map(
    (name) => `${style(glyphs.square, { colour: STAGE_COLOURS[name] })} ${stages[name](progress[name])}`,
  );
  const marked = words
    .map(({ answer, mark }) => `${mark === 'tick' ? glyphs.tick : glyphs.ring} ${answer}`)
    .join('   ');
  const verdict = verdicts.map(({ text, tone }) => paint[tone](text));
  const fit = (items: string[], between: string): string[] =>
    widthOf(items.join(between)) <= width ? [items.join(between)] : items;
  const lines = [...(gap ? fit(legend, '   ') : []), ...fit(verdict, ' ')];
  const wordRows = Math.min(wrapped(marked, width).length, 1 + gap);
  const rows = Math.min(MOST_PICTURE.rows, stage.height - lines.length - wordRows - 2 * gap);
  const canvas = useMemo(() => flowerBed(progress, width, rows), [progress, width, rows]);
  return (
    <Stage title={title} hints={hintsOf(actions)}>
      <Picture canvas={canvas} />
      <Box flexDirection="column" alignItems="center" marginY={gap}>
        {lines.map((line) => (
          <Text key={line} wrap="truncate">
            {line}
          </Text>
        ))}
        <Caption text={marked} width={width} height={wordRows} />
      </Box>
    </Stage>
  );
}

const SOIL = paper(0x87561e, 'black');
const SEED = ink(0xe3cba8, 'yellow');
const SHOOT = ink(0x6fd05f, 'greenBright');
const STAGE_COLOURS: Readonly<Record<Mastery, Colour>> = {
  new: SEED,
  started: SHOOT,
  familiar: PALETTE.gold,
  known: PALETTE.pink,
};

/** A plant is this wide in its own units. */
const PLANT_WIDTH = 5;

/**
 * Each word is a plant: a seed, a shoot, a bud, and a flower once it is known. Where a list has more words than there is
 * room for, each plant stands for several. The rainbow grows with all of them, and is whole when all are known.
 */
function flowerBed(progress: Progress, columns: number, rows: number): Canvas {
  const canvas = new Canvas(columns, rows);
  const { width, height } = canvas;
  const pen = Pen.over(canvas, 0);
  const horizon = Math.round(height * 0.55);
  const grown = (progress.known + progress.familiar * 0.6 + progress.started * 0.25) / progress.words;
  drawSky(pen, DAY);
  drawSun(pen, pen.reach - 5, 3.5, 2);
  drawCloud(pen, 6 - pen.reach, 3.5, 1.1);
  drawCloud(pen, pen.reach - 7, 7, 0.7);
  // Both its ends are behind the hills.
  drawRainbow(pen, [0, 13], 12.5, grown === 1 ? 1 : 0.2 + 0.65 * grown);
  pen.below((x) => 9.2 + 1.1 * Math.sin(x / 5 + 1), paper(0x86cf8e, 'cyan'));
  canvas.rect(0, horizon, width, height, SOIL);

  const mostLines = Math.max(1, Math.min(4, Math.floor((height - horizon) / 5)));
  const across = Math.floor(width / PLANT_WIDTH);
  const plants = plantsOf(progress, across * mostLines);
  const lines = Math.min(mostLines, Math.ceil(plants.length / 12));
  const perLine = Math.ceil(plants.length / lines);
  const unit = Math.min(width / (perLine + 0.5) / PLANT_WIDTH, height / (9 + 4 * lines));
  // A few large plants would hide it.
  if (lines > 1 && pen.unit > 1.3) drawBear(pen.at(0, 7, 0.55), { mood: 'glad', paw: [5.2, 1.5] });
  const bed = new Pen(canvas, 1, [0, 0]);
  // The back line is drawn first, and the bed blooms from the left.
  for (let line = 0; line < lines; line++) {
    const y = horizon + ((height - horizon) * (line + 1)) / lines - Math.max(2, unit);
    for (let place = 0; place < perLine; place++) {
      const index = place * lines + lines - 1 - line;
      const x = (width * (place + (lines > 1 ? 0.5 + (line % 2) / 2 : 0.75))) / (perLine + 0.5);
      const stage = plants[index];
      if (stage) drawPlant(bed.at(x, y, unit), stage, index);
    }
  }
  return canvas;
}

/** At most about so many plants, the best known first. A stage with any word has a plant. */
function plantsOf(progress: Progress, most: number): Mastery[] {
  const share = Math.min(1, (most - MASTERIES.length + 1) / progress.words);
  const count = (stage: Mastery): number =>
    progress.words <= most ? progress[stage] : Math.ceil(progress[stage] * share);
  return MASTERIES.flatMap((stage) => Array<Mastery>(count(stage)).fill(stage));
}

/** The pen stands at its foot. */
function drawPlant(pen: Pen, stage: Mastery, index: number): void {
  if (stage === 'new') {
    pen.disc(0, 0, 0.4, SEED);
    return;
  }
  const top = -{ started: 2, familiar: 4, known: 5.5 + 2 * scatter(index, 1) }[stage];
  pen.line(0.5, stage === 'started' ? SHOOT : LEAF, [0, 0], [0, top]);
  for (const side of [-1, 1]) pen.line(0.8, SHOOT, [side * 0.6, -1.6], [side * 1.3, -2.5]);
  if (stage === 'familiar') pen.oval(0, top, 1.05, 1.3, STAGE_COLOURS.familiar);
  if (stage !== 'known') return;
  const head = pen.at(0, top);
  const petal = [PALETTE.pink, PALETTE.red, PALETTE.white, PALETTE.purple, PALETTE.orange][index % 5] as Colour;
  // A small flower is clearer with four petals.
  const [petals, distance, radius] = pen.unit < 1.5 ? [4, 1.3, 1.15] : [5, 1.5, 0.78];
  for (let i = 0; i < petals; i++) {
    const angle = (2 * Math.PI * i) / petals;
    head.disc(distance * Math.sin(angle), -distance * Math.cos(angle), radius, petal);
  }
  head.disc(0, 0, 1, petal);
  head.disc(0, 0, 0.65, { ...PALETTE.gold, isInk: false });
}
