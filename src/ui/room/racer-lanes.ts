import type { Racer } from '../../engine/race/types.ts';
import { seatColour } from '../art/show/colours.ts';
import type { Theme } from '../theme/theme.ts';
import type { Lane } from './lanes.tsx';

/** How far each racer has come with the word, and with how many lives. */
export function progressLanes(racers: readonly Racer[], { colours, glyphs }: Theme): Lane[] {
  return racers.map(({ seat, name, status, progress, lives }): Lane => {
    const lane = { name, share: progress };
    if (status === 'playing')
      return { ...lane, colour: seatColour(seat), remark: `${glyphs.heart}${lives}`, remarkColour: colours.quiet };
    const isWon = status === 'won';
    const mark = isWon ? glyphs.tick : glyphs.cross;
    const [colour, remarkColour] = isWon ? [colours.good, colours.good] : [colours.quiet, colours.bad];
    return { name, share: isWon ? 1 : progress, colour, mark, remark: mark, remarkColour };
  });
}

/** The scores, and what the latest word added to them. */
export function standingLanes(racers: readonly Racer[], best: number, { colours, glyphs }: Theme): Lane[] {
  return racers.map(({ seat, name, place, points, score }) => ({
    name: `${place}. ${name}`,
    share: score / Math.max(1, best),
    colour: seatColour(seat),
    remark: points > 0 ? `+${points}` : glyphs.cross,
    remarkColour: points > 0 ? colours.good : colours.quiet,
    score,
  }));
}
