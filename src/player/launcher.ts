import { type AnyClient, localClient, type MatchClient } from '../core/client.ts';
import type { Entry } from '../core/game.ts';
import type { LetterOptions } from '../core/letters/letters.ts';
import { Match, type SavedMatch, type Saving } from '../core/match.ts';
import type { Platform } from '../core/platform.ts';
import { knownEntries } from '../games/hangman/help.ts';
import { GAMES, type GameName, type GameOf, type ModeName, modeNamed, type RequestOf } from '../games/index.ts';
import type { SavedGames } from './saved-games.ts';
import { DEFAULT_SETTINGS, knownSettings } from './settings.ts';
import type { WordSupply } from './word-supply.ts';

/** Gives front ends their matches, new or saved. */
export class Launcher {
  readonly #platform: Platform;
  readonly #supply: WordSupply;
  readonly #saves: SavedGames;

  constructor(platform: Platform, supply: WordSupply, saves: SavedGames) {
    this.#platform = platform;
    this.#supply = supply;
    this.#saves = saves;
  }

  /** A match to play at this keyboard. Nothing means that the mode has nothing to play. */
  start<Name extends ModeName>(name: Name, request: RequestOf<Name>): MatchClient<GameOf<Name>> | undefined {
    const match = this.deal(name, request);
    return match && localClient(match);
  }

  /** The same, for a mode that is known only as the program runs. */
  startAny(name: ModeName, request?: unknown): AnyClient | undefined {
    return this.start(name, request as never) as AnyClient | undefined;
  }

  /** The match itself, for a room to serve. */
  deal<Name extends ModeName>(name: Name, request: RequestOf<Name>): Match<GameOf<Name>> | undefined {
    const mode = modeNamed(name);
    const deal = mode?.deal(this.#supply, request);
    if (!mode || !deal) return undefined;
    const { id = newId(), about, setup, file } = deal;
    const earlier = deal.id ? this.#saves.find(id) : undefined;
    const fresh = { game: mode.game, id, about: { ...about, mode: name }, file, setup, log: [] } as SavedMatch;
    const match = this.#openLogged(earlier ?? fresh, deal.isSavedAtOnce === true && !earlier);
    return match as Match<GameName> as Match<GameOf<Name>>;
  }

  /** The match that "play again" deals. */
  again(last: AnyClient): AnyClient | undefined {
    const mode = modeNamed(last.about.mode);
    if (!mode?.again) return this.start('hangman', undefined);
    return this.startAny(mode.name, mode.again(last.snapshot().view, last.about));
  }

  /** Resumes a match with its settings and its list: it looks as it did, and the games after it are of its kind. */
  async takeUp(saved: SavedMatch): Promise<AnyClient> {
    const kept = { ...DEFAULT_SETTINGS, ...knownSettings(saved.settings ?? {}) };
    const names = modeNamed(saved.about.mode)?.keeps ?? [];
    this.#supply.profile.restore(Object.fromEntries(names.map((name) => [name, kept[name]])));
    const kind = GAMES[saved.game].list;
    if (saved.file !== undefined && saved.file !== this.#supply.own[kind]?.file) {
      const list = await this.#platform.reopenList(saved);
      if (list) {
        this.#supply.own = { ...this.#supply.own, [kind]: list };
        this.#supply.noteList(list);
      }
    }
    // Another terminal may have moved since it was read.
    return localClient(this.#openLogged(this.#saves.find(saved.id) ?? saved, true)) as AnyClient;
  }

  /** Opens a saved match, and leaves it to whichever terminal has it until a move is made. */
  resume(saved: SavedMatch): AnyClient {
    return localClient(this.#openLogged(saved, false)) as AnyClient;
  }

  /** A room passes the saving of its own log. */
  open<Name extends GameName>(saved: SavedMatch<Name>, saving: Saving<Name>): Match<Name> {
    const entries = (): Entry[] => knownEntries(this.#supply, saved.about, saved.setup as LetterOptions);
    return new Match(GAMES[saved.game], saved, { ...this.#platform, entries, ...saving });
  }

  /** Writing at once takes the match over from any other terminal. */
  #openLogged(saved: SavedMatch, isWrittenAtOnce: boolean): Match<GameName> {
    return this.#saves.track(saved, (saving) => this.open(saved, saving), isWrittenAtOnce);
  }
}

function newId(): string {
  return [Date.now(), Math.floor(Math.random() * 2 ** 52)].map((part) => part.toString(36)).join('-');
}
