import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import type { Ending } from '../../games/hangman/word-presenter.ts';
import { wrapped } from '../../text/layout.ts';
import { fitHeadline } from '../art/headline.ts';
import { BRIGHTS } from '../art/scenes/outdoors.ts';
import { BigText } from '../components/big-text.tsx';
import type { Size } from '../hooks/use-stage-size.ts';
import { useTheme } from '../theme/theme.ts';

interface VerdictProps extends Ending, Size {
  readonly isWon: boolean;
}

/** How the game ended, in the keyboard's place. */
export function Verdict({ headline, verdict, lines, isKind, isWon, width, height }: VerdictProps): ReactNode {
  const { colours, glyphs, isAscii, style } = useTheme();
  const colour = isWon ? colours.good : isKind ? colours.accent : colours.bad;
  const mark = isWon ? glyphs.star : isKind ? glyphs.heart : glyphs.cross;
  const sentences = [
    ...wrapped(`${mark} ${verdict}`, width).map((line) => style(line, { colour, isBold: true })),
    ...lines.flatMap((line) => wrapped(line, width)),
  ].slice(0, height);
  const room = { width, height: Math.min(height - sentences.length - 1, Math.max(4, height >> 1)) };
  return (
    <Box flexDirection="column" alignItems="center">
      {headline !== '' && fitHeadline(headline, room.width, room.height, isAscii) && (
        <Box marginBottom={1}>
          <BigText text={headline} colour={isWon || isKind ? BRIGHTS : colours.quiet} {...room} />
        </Box>
      )}
      {sentences.map((line, i) => (
        <Text key={i}>{line}</Text>
      ))}
    </Box>
  );
}
