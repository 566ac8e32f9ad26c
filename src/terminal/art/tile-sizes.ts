import { FACES, type Face } from './lettering.ts';

export interface TileSize {
  /** In columns and rows. */
  readonly width: number;
  readonly rows: number;
  readonly gap: number;
  readonly rowGap: number;
  /** Without a face, the tile holds an ordinary character. */
  readonly face?: Face;
  readonly scale: number;
}

function block(face: Face, scale: number, width: number, rows: number, gap: number): TileSize {
  return { face, scale, width, rows, gap, rowGap: 1 };
}

function plain(width: number, rows: number, gap: number, rowGap: number): TileSize {
  return { scale: 1, width, rows, gap, rowGap };
}

/** From the largest down. */
export const TILE_SIZES: readonly TileSize[] = [
  block(FACES.large, 2, 24, 17, 2),
  block(FACES.large, 2, 20, 14, 2),
  block(FACES.small, 2, 18, 12, 2),
  block(FACES.small, 2, 14, 12, 2),
  block(FACES.tall, 1, 14, 11, 2),
  block(FACES.large, 1, 12, 9, 2),
  block(FACES.large, 1, 12, 8, 1),
  block(FACES.large, 1, 10, 7, 1),
  block(FACES.tiny, 2, 12, 8, 2),
  block(FACES.small, 1, 9, 6, 1),
  block(FACES.small, 1, 7, 6, 1),
  block(FACES.narrow, 1, 7, 7, 1),
  block(FACES.small, 1, 7, 5, 1),
  block(FACES.tiny, 1, 6, 5, 1),
  block(FACES.tiny, 1, 6, 4, 1),
  block(FACES.tiny, 1, 6, 5, 0),
  plain(11, 5, 2, 1),
  plain(7, 3, 1, 1),
  plain(5, 3, 1, 1),
  plain(5, 3, 1, 0),
  plain(3, 3, 1, 1),
  plain(3, 3, 1, 0),
  plain(3, 1, 1, 1),
  plain(1, 1, 1, 0),
  // The last resort: in many fonts its underscores join into a line.
  plain(1, 1, 0, 0),
];

export const KEY_SIZES: readonly TileSize[] = [
  block(FACES.small, 1, 7, 5, 1),
  plain(7, 3, 1, 1),
  plain(5, 3, 1, 0),
  plain(3, 1, 1, 1),
  plain(3, 1, 1, 0),
  plain(1, 1, 1, 0),
];
