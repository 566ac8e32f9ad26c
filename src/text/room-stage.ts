import { raceLength } from '../games/race/set-up.ts';
import type { Racer } from '../games/race/types.ts';
import { RULE_SETS } from '../games/wheel/rules/sets/index.ts';
import { categoryIn } from '../lists/categories.ts';
import type { WordSupply } from '../player/word-supply.ts';
import type { Catalogue } from './catalogue.ts';

const MOST_NAMED_WINNERS = 3;

/** What a room is to play, as in "Race · 5 words · 90 s each". */
export function describeGame(game: 'race' | 'wheel', supply: WordSupply, text: Catalogue): string {
  const { settings } = supply;
  const say = text.roomStage;
  const { rounds, seconds, rules } = settings;
  const { traits, defaultRounds } = RULE_SETS[rules];
  const parts =
    game === 'race'
      ? [
          say.words(raceLength(supply.words.entries, settings)),
          seconds > 0 ? say.secondsEach(seconds) : say.noClock,
          categoryIn(supply.words.entries, settings.category),
        ]
      : [
          text.wheel.rules[rules],
          traits.hasRounds && say.rounds(rounds ?? defaultRounds),
          categoryIn(supply.phrases.entries, settings.phraseCategory),
        ];
  return [text.modes[game].label, ...parts].filter(Boolean).join(' · ');
}

export function describePlace({ place, score }: Racer, total: number, { roomStage: say }: Catalogue): string {
  return say.place(place, total, say.points(score));
}

export function describeWinners(winners: readonly Racer[], { roomStage: say }: Catalogue): string {
  const [first] = winners;
  if (!first) return say.noWinner;
  const points = say.points(first.score);
  if (winners.length === 1) return say.winner(first.name, points);
  const names = winners.map(({ name }) => name);
  return say.tie(names.length > MOST_NAMED_WINNERS ? [say.players(names.length)] : names, points);
}
