import type { Level } from '../core/game.ts';
import { lettersFor } from '../core/letters/letters.ts';
import { countHidden, isLetter } from '../core/letters/tiles.ts';
import { hash, seededRandom } from '../core/random.ts';
import { moveRefusal } from '../games/wheel/rules/board.ts';
import { ROUND_MINIMUM, TIMES } from '../games/wheel/rules/rule-sets.ts';
import type { WheelMove, WheelView } from '../games/wheel/rules/types.ts';
import type { BotPlan } from './adviser.ts';
import { type BotSetup, bestSolution, byChance, type Chances, freshKeys, knownPhrase, readBoard } from './bot-board.ts';
import type { Lexicon } from './lexicon.ts';

type Range = readonly [least: number, most: number];

interface Skill {
  /** In how many calls of a hundred the bot picks a letter from habit, without reading the board. */
  readonly habit: number;
  /** The share of the tiles that must be turned before it sees a solution, in a round and in a toss-up. */
  readonly shownToSolve: number;
  readonly shownToBuzz: number;
  /** The percentage of a well-known phrase that it must see to recognise it. This varies by phrase, even past 100. */
  readonly shownToRecall: Range;
  /** The least and the most milliseconds from the tile that tells it the answer to its buzz. */
  readonly reaction: Range;
  /** Whether it keeps calling for money when it already knows the solution. */
  readonly playsForMoney: boolean;
}

const SKILLS: Readonly<Record<Level, Skill>> = {
  easy: {
    habit: 70,
    shownToSolve: 0.85,
    shownToBuzz: 0.7,
    shownToRecall: [60, 120],
    reaction: [2800, 4200],
    playsForMoney: false,
  },
  normal: {
    habit: 35,
    shownToSolve: 0.7,
    shownToBuzz: 0.55,
    shownToRecall: [47, 88],
    reaction: [1800, 3000],
    playsForMoney: true,
  },
  hard: {
    habit: 0,
    shownToSolve: 0,
    shownToBuzz: 0.3,
    shownToRecall: [42, 85],
    reaction: [900, 1800],
    playsForMoney: true,
  },
};

/** A call from habit is one of this many commonest letters. */
const HABIT_SPREAD = 6;
/** A hit this likely is as good as certain. */
const SURE_HIT = 0.9;
/** With more than this at stake, one more consonant is not worth the risk of a Bankrupt. */
const ENOUGH_MONEY = 3 * ROUND_MINIMUM;

/** How likely a solution must be for a bot to say it. */
const SURE_TO_SOLVE = 0.75;
/** A wrong try in the bonus round costs little. */
const SURE_IN_BONUS = 0.5;
/** Where a bot cannot tell which words go together, it speaks only when the board leaves little else. */
const SURE_WITHOUT_PAIRS = 0.8;
/** A bot in the lead does not gamble this much. */
const WORTH_KEEPING = 2 * ROUND_MINIMUM;
/** Against a countdown, the milliseconds that a bot takes to speak after its buzz, and for each try at the bonus. */
const SPEAKING = { tossUp: 2000, bonus: 6000 };

/** What a bot that may move will do. Nothing means that it waits for the next tile. */
export function botPlan(lexicon: Lexicon, view: WheelView, setup: BotSetup): BotPlan | undefined {
  const { phase, timer, bonus, wrongSolves } = view;
  if (phase === 'toss-up') {
    const at = buzzTime(lexicon, view, setup);
    return at === undefined ? undefined : { move: { type: 'buzz' }, at };
  }
  const move = botMove(lexicon, view, setup);
  if (!timer) return { move };
  return { move, at: timer.from + (bonus ? SPEAKING.bonus * (wrongSolves.length + 1) : SPEAKING.tossUp) };
}

/** The move of a bot whose turn it is. */
export function botMove(lexicon: Lexicon, view: WheelView, setup: BotSetup): WheelMove {
  switch (view.phase) {
    case 'guess':
    case 'final-call':
    case 'bonus-pick':
      return { type: 'call', text: keyToCall(lexicon, view, setup) };
    case 'toss-up-solve':
    case 'final-solve':
    case 'bonus-solve': {
      const text = ideaOf(lexicon, view, setup);
      return text ? { type: 'solve', text } : { type: view.moves.includes('pass') ? 'pass' : 'give-up' };
    }
    case 'mystery':
      return { type: shouldGamble(view) ? 'gamble' : 'keep' };
    case 'bonus-choice':
      return { type: 'choose', choice: seededRandom(setup.seed)(view.bonus?.choices.length ?? 1) };
    default:
      return view.phase === 'spin' && view.traits.allowsSolving ? freeMove(lexicon, view, setup) : { type: 'spin' };
  }
}

/** The solution that a bot sees and is sure enough of to say. With nothing else to do, it looks at any board. */
function ideaOf(lexicon: Lexicon, view: WheelView, setup: BotSetup, isStuck = view.bonus !== null): string | undefined {
  const skill = SKILLS[setup.skill];
  const recalled = knownPhrase(lexicon, view, setup);
  if (recalled && 100 * shownShare(view) >= between(skill.shownToRecall, `${setup.seat} ${recalled}`)) return recalled;
  if (!isStuck && shownShare(view) < (view.tossUp ? skill.shownToBuzz : skill.shownToSolve)) return undefined;
  const solution = bestSolution(lexicon, view, setup);
  const enough = lexicon.pairs ? (view.bonus ? SURE_IN_BONUS : SURE_TO_SOLVE) : SURE_WITHOUT_PAIRS;
  return solution && solution.chance >= enough ? solution.text : undefined;
}

/** It gambles unless the points on offer would put it in the lead with something to lose. */
function shouldGamble({ current, scores, roundScores, mystery }: WheelView): boolean {
  const stake = (roundScores[current] ?? 0) + (mystery?.offer ?? 0);
  const rivals = scores.flatMap((banked, seat) => (seat === current ? [] : banked + (roundScores[seat] ?? 0)));
  return stake < WORTH_KEEPING || (scores[current] ?? 0) + stake < Math.max(...rivals);
}

function keyToCall(lexicon: Lexicon, view: WheelView, setup: BotSetup): string {
  const isLegal = (key: string): boolean => moveRefusal(view, { type: 'call', text: key }) === undefined;
  const keys = freshKeys(view, setup.alphabet, setup.options).filter(isLegal);
  // With every key called, only a repeat is left.
  return choose(keys, view, readBoard(lexicon, view, setup.alphabet), setup) ?? view.called.find(isLegal) ?? '';
}

/** Spin, buy, solve or pass. */
function freeMove(lexicon: Lexicon, view: WheelView, setup: BotSetup): WheelMove {
  const { isVowel } = lettersFor(setup.options);
  const chances = readBoard(lexicon, view, setup.alphabet);
  const keys = freshKeys(view, setup.alphabet, setup.options);
  const vowels = view.moves.includes('buy') ? keys.filter(isVowel) : [];
  const consonants = view.moves.includes('spin') ? keys.filter((key) => !isVowel(key)) : [];
  const bestChance = (some: readonly string[]): number =>
    some.reduce((best, key) => Math.max(best, chances.get(key) ?? 0), 0);

  const text = ideaOf(lexicon, view, setup, vowels.length + consonants.length === 0);
  if (text) {
    const wantsMore = SKILLS[setup.skill].playsForMoney && (view.roundScores[view.current] ?? 0) < ENOUGH_MONEY;
    return wantsMore && bestChance(consonants) >= SURE_HIT ? { type: 'spin' } : { type: 'solve', text };
  }

  // A vowel costs money but risks no Bankrupt, so it is bought when it is at least as likely to hit.
  const vowel = choose(vowels, view, chances, setup);
  if (vowel && bestChance(vowels) >= Math.min(bestChance(consonants), SURE_HIT)) return { type: 'buy', text: vowel };
  if (view.moves.includes('spin')) return { type: 'spin' };
  if (view.moves.includes('pass')) return { type: 'pass' };
  return { type: 'buy', text: vowel ?? view.called.find(isVowel) ?? '' };
}

/** One of the keys, which come in the order of habit. */
function choose(keys: readonly string[], view: WheelView, chances: Chances, setup: BotSetup): string | undefined {
  const skill = SKILLS[setup.skill];
  const random = seededRandom(setup.seed);
  // On a board that is nearly done, even a careless player reads.
  if (random(100) < skill.habit && shownShare(view) < skill.shownToSolve) {
    const habits = keys.slice(0, HABIT_SPREAD).filter((key) => setup.alphabet.includes(key));
    if (habits.length > 0) return habits[random(habits.length)];
  }
  return byChance(keys, chances, setup.alphabet)[0];
}

function shownShare({ tiles }: WheelView): number {
  return 1 - countHidden(tiles) / tiles.filter((tile) => tile === null || isLetter(tile)).length;
}

/**
 * When a bot buzzes, if that is before the next tile. It reacts to the first board that it `knows`, which may be some
 * tiles back. The time follows from the view alone, so later tiles and resuming do not delay it.
 */
function buzzTime(lexicon: Lexicon, view: WheelView, setup: BotSetup): number | undefined {
  const knows = (board: WheelView): boolean => ideaOf(lexicon, board, setup) !== undefined;
  const { timer, tossUp, tiles } = view;
  if (!timer || !tossUp || !knows(view)) return undefined;
  const reaction = between(
    SKILLS[setup.skill].reaction,
    `${setup.seat} ${view.round} ${tiles.length} ${tossUp.turned[0]}`,
  );
  for (let back = Math.floor(reaction / TIMES.tile); back >= 0; back--) {
    const at = timer.from + reaction - back * TIMES.tile;
    if (at >= timer.until) break;
    const later = back === 0 ? [] : tossUp.turned.slice(-back);
    if (knows({ ...view, tiles: tiles.map((tile, place) => (later.includes(place) ? null : tile)) })) return at;
  }
  return undefined;
}

/** A number in a range, the same for the same seed. */
function between([least, most]: Range, seed: string): number {
  return least + (hash(seed) % (most - least));
}
