import { Box } from 'ink';
import type { ReactNode } from 'react';
import { lettersFor } from '../../core/letters/letters.ts';
import type { BonusView, WheelView } from '../../games/wheel/rules/types.ts';
import { fitHeadline } from '../art/lettering.ts';
import { Board, type BoardTile } from '../components/board.tsx';
import { Pressable } from '../components/stage.tsx';
import { BigText, Column } from '../components/text.tsx';
import { type Size, useText } from '../hooks.ts';
import { PALETTE, PLUM } from '../theme/colour.ts';
import { useTheme } from '../theme/theme.ts';
import { Envelope, Sign } from './centrepiece.tsx';
import { Clock, type Countdown } from './clock.tsx';
import { type Card, ScoreCard } from './score-cards.tsx';

interface BonusDeskProps extends Size {
  readonly view: WheelView;
  readonly bonus: BonusView;
  readonly card: Card;
  readonly countdown: Countdown | undefined;
}

/** The one player who is left, beside the letters that they pick, and then the clock. */
export function BonusDesk({ view, bonus, card, countdown, width, height }: BonusDeskProps): ReactNode {
  const { upper } = lettersFor(view);
  const alphabet = view.alphabet.map(upper);
  const cardWidth = Math.min(44, Math.floor(0.42 * width));
  const room = { width: width - cardWidth - 2, height };
  const slots: BoardTile[] = [
    ...bonus.picks.map((key): BoardTile => ({ text: upper(key), look: 'fresh' })),
    ...Array<BoardTile>(bonus.consonantsLeft + bonus.vowelsLeft).fill({ text: null }),
  ];
  return (
    <Box width={width} alignItems="center" columnGap={2} flexShrink={0}>
      <ScoreCard {...card} digits={Math.max(4, String(card.score).length)} width={cardWidth} height={height} />
      <Box width={room.width} justifyContent="center">
        {countdown ? <Clock {...countdown} {...room} /> : <Board tiles={slots} alphabet={alphabet} {...room} />}
      </Box>
    </Box>
  );
}

interface BonusChoiceProps extends Size {
  readonly choices: readonly string[];
  /** -1 while somebody else is choosing. */
  readonly selected: number;
}

/** The bonus round's categories, one under another, beside the sealed envelope. */
export function BonusChoice({ choices, selected, width, height }: BonusChoiceProps): ReactNode {
  const { wheel } = useText();
  const { glyphs, colours, isAscii } = useTheme();
  const headingRows = height >= 18 ? Math.min(9, Math.floor(height / 4.5)) : 0;
  const free = height - headingRows - (headingRows ? 1 : 0);
  const gap = free >= 4 * choices.length - 1 ? 1 : 0;
  const most = Math.max(1, Math.min(13, Math.floor((free + gap) / choices.length) - gap));
  const envelopeWidth = width >= 70 && free >= 8 ? 2 * Math.floor(width / 8) : 0;
  const signWidth = Math.min(150, width - (envelopeWidth && envelopeWidth + 3));
  // Block letters for some would make those choices look the better ones.
  const isLarge = choices.every((name) => fitHeadline(name, signWidth - 4, most - 3.5, isAscii));
  const rows = isLarge ? most : most < 3 ? 1 : 3;
  return (
    <Column justifyContent="space-evenly" height={height} flexShrink={0}>
      {headingRows > 0 && (
        <BigText text={wheel.bonusRound} width={width} height={headingRows} colour={colours.warning} />
      )}
      <Box alignItems="center" columnGap={3}>
        {envelopeWidth > 0 && <Envelope prize={undefined} width={envelopeWidth} height={free} />}
        <Box flexDirection="column" rowGap={gap}>
          {choices.map((name, i) => {
            const caption = `${i === selected ? glyphs.pointer : ' '} ${i + 1}. ${name}  `;
            const face = { fill: i === selected ? PALETTE.gold : PLUM, headline: isLarge ? name : undefined };
            return (
              <Pressable key={i} press={selected >= 0 && { type: 'action', id: `choose ${i}` }}>
                <Sign {...face} below={caption} width={signWidth} height={rows} />
              </Pressable>
            );
          })}
        </Box>
      </Box>
    </Column>
  );
}
