import { type ReactNode, useMemo } from 'react';
import { Canvas, Picture } from '../art/canvas.tsx';
import { fitHeadline } from '../art/lettering.ts';
import { WORDMARK_COLOURS, Wordmark } from '../components/big-text.tsx';
import { GAME_NAME, type Size } from '../hooks/contexts.ts';
import { useTheme } from '../theme/theme.ts';

/** Each digit is a square of one row and two columns, and says which letter it belongs to. */
const SQUARES = [
  '0 0  1  2  2 333 4   4 5 5 666 777 8',
  '0 0 1 1 22 2 3   4   4 5 5 6   7   8',
  '000 111 2 22 3 3 4 4 4 555 66  77  8',
  '0 0 1 1 2  2 3 3 4 4 4 5 5 6   7   8',
  '0 0 1 1 2  2 333  4 4  5 5 666 777 888',
];
const COLUMNS = 2 * Math.max(...SQUARES.map((row) => row.length));

function drawSquares(): Canvas {
  const canvas = new Canvas(COLUMNS, SQUARES.length);
  for (const [y, row] of SQUARES.entries()) {
    for (const [x, letter] of [...row].entries()) {
      canvas.rect(2 * x, 2 * y, 2, 2, () => WORDMARK_COLOURS[Number.parseInt(letter, 10)]);
    }
  }
  return canvas;
}

/** The wordmark. ASCII has no half cells, so its lettering needs a very wide window, and a narrower one gets squares. */
export function Masthead({ width, height }: Size): ReactNode {
  const { isAscii } = useTheme();
  const squares = useMemo(() => {
    const isRoom = width >= COLUMNS && height >= SQUARES.length;
    return isAscii && isRoom && !fitHeadline(GAME_NAME, width, height, isAscii) ? drawSquares() : undefined;
  }, [isAscii, width, height]);
  return squares ? <Picture canvas={squares} /> : <Wordmark width={width} height={height} />;
}
