import * as v from 'valibot';
import type { GameKind } from '../../core/game-module.ts';
import { Count, Entries, Limit, Text } from '../../core/schemas.ts';
import { boardRules } from '../hangman/index.ts';
import { race } from './rules.ts';
import type { RaceTypes } from './types.ts';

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
