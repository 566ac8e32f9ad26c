import type { Viewer } from '../engine/game.ts';
import type { MatchClient, Snapshot } from './client.ts';
import type { GameName } from './kinds/index.ts';
import type { Match } from './match.ts';

/** A match as the holder of some seats sees it. `idleViewer` is who looks while none of them may move. */
export function snapshotOf<Name extends GameName>(
  match: Match<Name>,
  holds: (seat: number) => boolean,
  idleViewer: Viewer = 'spectator',
): Snapshot<Name> {
  const { revision, events, isOver } = match;
  const active = match.active.filter(holds);
  return { revision, view: match.view(active[0] ?? idleViewer), events, active, isOver };
}

/** The client of people at one keyboard, who hold every seat that is not a bot's. */
export function localClient<Name extends GameName>(match: Match<Name>): MatchClient<Name> {
  let latest: Snapshot<Name> | undefined;

  function snapshot(): Snapshot<Name> {
    if (latest?.revision !== match.revision) latest = snapshotOf(match, (seat) => !match.isBot(seat));
    return latest;
  }

  return {
    game: match.game,
    id: match.id,
    about: match.about,
    snapshot,
    subscribe: (listener) => match.subscribe(listener),
    pause: () => match.pause(),
    now: () => match.now(),
    async send(move, seat = snapshot().active[0]) {
      if (match.isOver) return 'game-over';
      return seat === undefined || match.isBot(seat) ? 'not-your-turn' : match.play(seat, move);
    },
  };
}
