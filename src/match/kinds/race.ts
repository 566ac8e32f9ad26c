import * as v from 'valibot';
import { race } from '../../engine/race/game.ts';
import type { RaceTypes } from '../../engine/race/types.ts';
import { Count, Entries, Limit, Text } from '../../store/schemas.ts';
import { boardRules } from './hangman.ts';
import type { GameKind } from './kind.ts';

export const raceKind: GameKind<RaceTypes> = {
  game: race,
  setupSchema: v.object({
    ...boardRules,
    entries: Entries,
    limit: Limit,
    names: v.array(Text),
    time: Count,
  }),
  moveSchema: v.variant('type', [
    v.object({ type: v.picklist(['letter', 'word']), text: Text }),
    v.object({ type: v.picklist(['clue', 'skip', 'leave']) }),
    v.object({ type: v.literal('join'), name: Text }),
  ]),
};
