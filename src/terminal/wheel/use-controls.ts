import { useMemo, useState } from 'react';
import type { MatchClient } from '../../core/client.ts';
import type { WheelView } from '../../games/wheel/rules/types.ts';
import { useEndingGuard } from '../hooks/use-ending-guard.ts';
import { useKeypress, useStopTypeAhead } from '../hooks/use-keypress.ts';
import { useNavigation } from '../hooks/use-navigation.ts';
import { isCharacter, type Key } from '../tty/keys.ts';
import type { Scene } from './beats.ts';
import { buzzKeys } from './buzz-keys.ts';
import { useChoice } from './use-choice.ts';
import { type Moves, useMoves } from './use-moves.ts';
import { type Playback, usePlayback } from './use-playback.ts';

export interface ControlOptions {
  readonly match: MatchClient<'wheel'>;
  /** The seats that are played at this keyboard. By default, all that are not a bot's. */
  readonly seats?: readonly number[] | undefined;
  /** How long the standings stay, on a screen where nobody is to press Enter. */
  readonly standingsMs?: number | undefined;
  /** Gets no key in the ending's first second, and never Esc. */
  onEndingKey(key: Key): void;
}

export interface Controls {
  /** What a key is taken for now. */
  readonly input: 'skip' | 'standings' | 'buzz' | 'choice' | 'move' | 'ending' | 'none';
  readonly scene: Scene;
  readonly moves: Moves;
  readonly buzzers: ReadonlyMap<number, string>;
  readonly selected: number;
}

function optionsIn({ moves, bonus }: WheelView): number {
  return moves.includes('gamble') ? 2 : moves.includes('choose') ? (bonus?.choices.length ?? 0) : 0;
}

function inputFor({ scene, isBusy, snapshot }: Playback): Controls['input'] {
  if (scene.upcoming) return 'standings';
  if (isBusy) return 'skip';
  if (snapshot.isOver) return 'ending';
  if (snapshot.active.length === 0) return 'none';
  return scene.view.moves.includes('buzz') ? 'buzz' : optionsIn(scene.view) > 0 ? 'choice' : 'move';
}

/** Plays a match back, and gives each key to whatever it is meant for. */
export function useControls({ match, seats, standingsMs, ...options }: ControlOptions): Controls {
  const { openHome } = useNavigation();
  const playback = usePlayback(match, standingsMs);
  const { scene, snapshot } = playback;
  const { view } = snapshot;
  const input = inputFor(playback);
  const moves = useMoves(view, match.send);
  const [selected, choose] = useChoice(optionsIn(view), (choice) => {
    void match.send(view.mystery ? { type: choice === 0 ? 'keep' : 'gamble' } : { type: 'choose', choice });
  });
  const buzzers = useMemo(
    () => buzzKeys(seats ?? view.seats.flatMap(({ bot }, seat) => (bot ? [] : seat))),
    [seats, view.seats],
  );

  const [skips, setSkips] = useState(0);
  useStopTypeAhead(`${skips} ${view.round} ${view.wrongSolves.length} ${view.phase === 'toss-up' || view.current}`);
  const isGuarded = useEndingGuard(input === 'ending' || input === 'standings');
  // Whoever ran out of time is still typing.
  const wasCutOff = snapshot.events.some(({ event }) => event.type === 'time-up');

  function skip(): void {
    playback.skip();
    setSkips(skips + 1);
  }

  function buzz(key: Key): void {
    const pressed = key.name === 'enter' && !key.isRepeat ? ' ' : key.text;
    const [seat] = [...buzzers].find(([, own]) => own === pressed) ?? [];
    if (seat !== undefined && snapshot.active.includes(seat)) void match.send({ type: 'buzz' }, seat);
  }

  useKeypress((key) => {
    if (key.name === 'other' || isGuarded(key)) return;
    const isLateBuzz = view.tossUp && moves.draft === '' && [...buzzers.values()].includes(key.text);
    if (key.name === 'escape' && !moves.isOptional) openHome();
    else if (input === 'ending') options.onEndingKey(key);
    else if (input === 'standings') {
      if (key.name === 'enter' || isCharacter(key, ' ')) skip();
    } else if (input === 'skip') {
      if (!key.isRepeat && !(wasCutOff && key.name !== 'enter')) skip();
    } else if (input === 'none') return;
    else if (isCharacter(key, '?')) moves.onKey(key);
    else if (input === 'buzz') buzz(key);
    else if (input === 'choice') choose(key);
    else if (!isLateBuzz) moves.onKey(key);
  });
  return { input, scene, moves, buzzers, selected };
}
