import type { Entry } from '../../core/game.ts';
import { answerKey, narrowed } from '../../lists/word-source.ts';
import type { MenuContext, Row } from '../../player/menus/page.ts';
import { categoryRow, choiceRow, countingTo, rowsOf } from '../../player/menus/rows.ts';
import type { Settings } from '../../player/settings.ts';
import { MAX_ROUNDS } from '../wheel/rules/rule-sets.ts';
import { DEFAULT_WORDS } from './types.ts';

const SECONDS = [30, 45, 60, 90, 120, 180, 300, 0];

/** Unless the rounds are given, a short list makes a short race. */
export function raceLength(entries: readonly Entry[], { rounds, category }: Settings): number {
  return rounds ?? Math.min(DEFAULT_WORDS, new Set(narrowed(entries, category).slice(0, 1000).map(answerKey)).size);
}

export function raceRows({ player: { profile, supply }, text }: MenuContext): Row[] {
  const { setUp: say, noClock } = text.roomStage;
  const { settings } = profile;
  const { entries } = supply.words;
  return rowsOf(
    choiceRow({
      label: say.words,
      about: say.aboutWords,
      values: countingTo(MAX_ROUNDS),
      current: raceLength(entries, settings),
      onChoose: (rounds) => profile.use({ rounds }),
    }),
    choiceRow({
      label: say.time,
      about: say.aboutTime,
      values: SECONDS,
      current: settings.seconds,
      nameOf: (seconds) => (seconds > 0 ? text.studio.seconds(seconds) : noClock),
      onChoose: (seconds) => profile.use({ seconds }),
    }),
    categoryRow(text, entries, settings.category, (category) => profile.use({ category })),
  );
}
