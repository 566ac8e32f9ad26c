import type { Art } from '../../store/records.ts';
import type { Note } from '../screen.ts';

/**
 * Each row is the finished picture, and beside it the stage at which each character appears: 0 from the start, and
 * 1 to 7 as the mistakes mount.
 */
export type Picture = readonly (readonly [drawing: string, stages: string])[];

export interface Artwork {
  readonly large: Picture;
  readonly small: Picture;
  /** The tone of each stage. */
  readonly tones: readonly Note['tone'][];
}

export const ARTWORKS: Readonly<Record<Art, Artwork>> = {
  gallows: {
    tones: ['quiet', 'quiet', 'warning', 'warning', 'warning', 'warning', 'warning', 'warning'],
    large: [
      ['  ┌──────┐   ', '  00000000   '],
      ['  │╱     │   ', '  00     1   '],
      ['  │      O   ', '  0      2   '],
      ['  │     ╱│╲  ', '  0     435  '],
      ['  │     ╱ ╲  ', '  0     6 7  '],
      ['  │          ', '  0          '],
      ['══╧══════════', '0000000000000'],
    ],
    small: [
      [' ┌──┐  ', ' 0001  '],
      [' │  O  ', ' 0  2  '],
      [' │ ╱│╲ ', ' 0 435 '],
      ['═╧ ╱ ╲ ', '00 6 7 '],
    ],
  },
  snowman: {
    tones: ['quiet', 'accent', 'accent', 'accent', 'warning', 'warning', 'good', 'bad'],
    large: [
      ['*    ▄█▄    *', '0    777    0'],
      ['    (•▸•)    ', '    36663    '],
      [' ╲─(  :  )─╱ ', ' 442  2  255 '],
      ['  (   :   )  ', '  1   1   1  '],
      ['* (   :   ) *', '0 1   1   1 0'],
      ['   ╲_____╱   ', '   1111111   '],
      ['~~~~~~~~~~~~~', '0000000000000'],
    ],
    small: [
      ['* ▄█▄ *', '0 777 0'],
      ['╲(•▸•)╱', '4366635'],
      [' ( : ) ', ' 2 2 2 '],
      ['(__:__)', '1111111'],
    ],
  },
  flower: {
    tones: ['quiet', 'good', 'good', 'good', 'bad', 'bad', 'bad', 'bad'],
    large: [
      ['     (_)     ', '     777     '],
      ['   (_)☼(_)   ', '   5554666   '],
      ['     (_)     ', '     444     '],
      ['      │ ╭◗   ', '      3 33   '],
      ['   ◖╮ ├─╯    ', '   22 233    '],
      ['    ╰─┤      ', '    221      '],
      ['   ╲▁▁▁▁▁╱   ', '   0000000   '],
    ],
    small: [
      ['  (_)  ', '  777  '],
      ['(_)☼(_)', '5554666'],
      [' ◖─┼─◗ ', ' 22133 '],
      [' ╲▁▁▁╱ ', ' 00000 '],
    ],
  },
};
