import { Text } from 'ink';
import type { ReactNode } from 'react';
import { signed } from '../../games/climb/narration.ts';
import type { ClimbView } from '../../games/climb/types.ts';
import { widthOf } from '../../text/layout.ts';
import { useStageSize } from '../hooks/use-stage-size.ts';
import { useText } from '../hooks/use-text.ts';
import { useTheme } from '../theme/theme.ts';

/** The score, the score to beat, and what the word pays. The last parts give way in a narrow window. */
export function Banner({ view: { tally, stakes, rival, word } }: { readonly view: ClimbView }): ReactNode {
  const text = useText();
  const say = text.climb.banner;
  const { paint, glyphs } = useTheme();
  const { width } = useStageSize();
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
  return <Text wrap="truncate">{lines.find((line) => widthOf(line) <= width) ?? parts[0]}</Text>;
}
