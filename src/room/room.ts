import type { Match, SavedMatch } from '../core/match.ts';
import type { Clock } from '../core/platform.ts';
import { type RoomGame, roomRulesOf } from '../games/index.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import type { Player } from '../player/player.ts';
import { matchIn, playedEntry } from '../player/store/match-entries.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { Broadcaster, type Connection } from './broadcaster.ts';
import { type GuestInfo, MAX_GUESTS, type NameProblem, type Rejection, type RoomView } from './protocol.ts';
import type { GuestRecord, RoomLog, RoomOptions, Seating } from './room-log.ts';
import { type Guest, HOST_ID, isDoubtful, isPresent, Roster, rememberAnswer, tokenFrom } from './roster.ts';
import { SeatedMatch, WATCHING } from './seated-match.ts';
import type { Hello, MoveRequest } from './socket-gate.ts';

export interface RoomServices {
  readonly player: Player;
  readonly text: Catalogue;
  readonly log: RoomLog;
  readonly clock: Clock;
}

/** Long enough for people to follow a bot's move, where no big screen takes the time to show it. */
const BOT_PAUSE_MS = 550;
const WATCH_MS = 1000;
/** Absent guests keep nobody out, but a room cannot remember them without end. */
const MOST_EVER_ADMITTED = 10 * MAX_GUESTS;

/** The one authority over a room's guests and games. It knows nothing of sockets, and opens as its log leaves it. */
export class Room {
  readonly roster = new Roster();
  readonly #options: RoomOptions;
  readonly #services: RoomServices;
  readonly #broadcaster: Broadcaster;
  /** Removed guests who have asked to come back. */
  readonly #asking = new Set<Guest>();
  #game: SeatedMatch | undefined;
  #isLocked = false;
  /** Set while the host has paused the game. */
  #endPause: (() => void) | undefined;
  #stopGame: (() => void) | undefined;
  #stopWatch: (() => void) | undefined;
  /** Whose move is being played, for the log. */
  #mover: { guest: number; moveId: string } | undefined;

  constructor(options: RoomOptions, services: RoomServices) {
    this.#options = options;
    this.#services = services;
    this.#broadcaster = new Broadcaster(this, services.clock);
    this.#replay();
    if (options.name !== undefined && !this.roster.byId(HOST_ID))
      this.#put({ id: HOST_ID, name: options.name, token: tokenFrom() });
    this.#watch();
  }

  get game(): SeatedMatch | undefined {
    return this.#game;
  }

  get isInPlay(): boolean {
    return this.#game !== undefined && !this.#game.match.isOver;
  }

  get isResumable(): boolean {
    return this.isInPlay && this.#services.log.isSaved;
  }

  /** The guest with a token, or one with a name, or why neither may come in. */
  admit({ name: typed, token, isAsking }: Hello): Guest | Rejection {
    const { roster } = this;
    const known = roster.byToken(token);
    if (known && !known.isRemoved) return known;
    const name = tidyText(typed ?? '');
    const namesake = known ?? roster.byName(name);
    if (namesake?.isRemoved) {
      if (isAsking) this.#asking.add(namesake);
      this.#broadcaster.tellAllSoon();
      return 'removed';
    }
    if (namesake?.isSeatOpen) return this.#change(namesake, { token: tokenFrom(token), isSeatOpen: false });
    // The owner of an open seat must get as far as giving a name.
    if (typed === undefined && roster.guests.some((guest) => guest.isSeatOpen)) return 'name-needed';
    if (this.#isLocked) return 'locked';
    const most = MAX_GUESTS + (this.#options.name ? 1 : 0);
    if (roster.guests.filter(isPresent).length >= most || roster.nextId >= MOST_EVER_ADMITTED) return 'full';
    if (typed === undefined) return 'name-needed';
    const problem = roster.problemWith(name);
    if (problem) return problem;
    const { lang } = this.#services.player.profile.settings;
    const names = isDoubtful(name, lang) ? { name: this.#neutralName(), askedName: name } : { name };
    return this.#put({ id: roster.nextId, token: tokenFrom(token), ...names });
  }

  /** A guest has one connection at a time: a new one takes over. */
  connect(connection: Connection, guest: Guest | undefined): void {
    if (guest) {
      this.#broadcaster.dismiss('replaced', guest);
      guest.absentSince = undefined;
      if (guest.isSeatOpen) this.#change(guest, { isSeatOpen: false });
      this.#game?.admit(guest);
    }
    this.#broadcaster.add(connection, guest);
    this.#broadcaster.tellAllSoon();
  }

  disconnect(connection: Connection, guest: Guest): void {
    if (!this.#broadcaster.remove(connection)) return;
    guest.absentSince = this.#services.clock.now();
    this.#broadcaster.tellAllSoon();
  }

  /** Gives the refusal, if there is one. The mover's connection has its new view by then. */
  play(connection: Connection, guest: Guest, moveId: string, request: MoveRequest): Promise<string | undefined> {
    const known = guest.answers.get(moveId);
    if (known) return known;
    this.#mover = { guest: guest.id, moveId };
    const answer = this.#game && !this.#endPause ? this.#game.play(guest, request) : Promise.resolve('not-your-turn');
    this.#mover = undefined;
    rememberAnswer(guest, moveId, answer);
    this.#broadcaster.tell(connection);
    return answer;
  }

  /** Starts a game for everyone present, and says whether it did. The absent get their seats when they are back. */
  start(): boolean {
    const { player, text, log } = this.#services;
    const present = this.roster.guests.filter(isPresent);
    if (this.isInPlay || present.length === 0) return false;
    const { game } = this.#options;
    const names = present.map(({ name }) => name);
    const { request, teams } = roomRulesOf(game).seat(names, { supply: player.supply, text });
    const match = player.games.deal(game, request as never)?.saved;
    if (!match) return false;
    const seating = {
      teams: teams.map((places) => places.flatMap((place) => present[place]?.id ?? [])),
      expected: this.roster.guests.flatMap((guest) => (isPresent(guest) ? [] : guest.id)),
    };
    log.add({ type: 'started', match, ...seating });
    log.markRecent();
    this.#open(match, seating);
    this.#broadcaster.tellAll();
    return true;
  }

  /** Stops the clock, the bots and every move. */
  setPaused(isPaused: boolean): void {
    this.#pause(isPaused);
    this.#services.log.add({ type: 'paused', isPaused: this.#endPause !== undefined });
    this.#broadcaster.tellAll();
  }

  /** Holds the clock and the bots while the big screen shows a move. That is pause enough before a bot's next one. */
  hold(): () => void {
    const match = this.#game?.match;
    if (!match) return () => {};
    match.botPause = 0;
    const release = match.pause();
    this.#broadcaster.tellAllSoon();
    return () => {
      match.botPause = BOT_PAUSE_MS;
      release();
      this.#broadcaster.tellAllSoon();
    };
  }

  /** A locked room still lets its own guests back in. */
  setLocked(isLocked: boolean): void {
    this.#isLocked = isLocked;
    this.#services.log.add({ type: 'locked', isLocked });
    this.#broadcaster.tellAll();
  }

  /** The host's choice of name is not doubted. */
  rename(guest: Guest, typed: string): NameProblem | undefined {
    const name = tidyText(typed);
    const problem = this.roster.problemWith(name, guest);
    if (!problem) this.#change(guest, { name, askedName: undefined });
    return problem;
  }

  remove(guest: Guest): void {
    this.#broadcaster.dismiss('removed', guest);
    this.#asking.delete(guest);
    guest.absentSince ??= this.#services.clock.now();
    this.#change(guest, { isRemoved: true, isSeatOpen: false });
  }

  /** Lets the next to join under a guest's name have their seat, from any device, even if they were removed. */
  openSeat(guest: Guest): void {
    this.#change(guest, { isRemoved: false, isSeatOpen: true });
  }

  /** A room with a game in play is kept, for `resume`. */
  close(): void {
    this.#stopWatch?.();
    this.#stopGame?.();
    this.#broadcaster.dismiss('closed');
    if (!this.isInPlay) this.#services.log.discard();
  }

  view(): Omit<RoomView, 'you'> {
    const infoOf = (guest: Guest): GuestInfo => {
      const { id, name, askedName } = guest;
      const part = this.#game?.partOf(guest) ?? WATCHING;
      return { id, name, isPresent: isPresent(guest), isNameHeld: askedName !== undefined, ...part };
    };
    const guests = this.roster.guests.map(infoOf);
    const removed = this.roster.everyone
      .filter(({ isRemoved }) => isRemoved)
      .map((guest) => ({ ...infoOf(guest), isAsking: this.#asking.has(guest) }));
    const { game } = this.#options;
    const { kids: isGentle } = this.#services.player.profile.settings;
    return { game, guests, removed, isGentle, isLocked: this.#isLocked, isPaused: this.#endPause !== undefined };
  }

  #neutralName(number: number = this.roster.nextId + 1): string {
    const name = this.#services.text.room.guest(number);
    return this.roster.byName(name) ? this.#neutralName(number + 1) : name;
  }

  #put(record: GuestRecord): Guest {
    this.#services.log.add({ type: 'guest', guest: record });
    return this.roster.put(record, this.#services.clock.now());
  }

  #change(guest: Guest, changes: Partial<GuestRecord>): Guest {
    const { absentSince: _, answers: __, ...record } = guest;
    this.#put({ ...record, ...changes });
    this.#game?.reseat();
    this.#broadcaster.tellAll();
    return guest;
  }

  #pause(isPaused: boolean): void {
    this.#endPause?.();
    this.#endPause = isPaused && this.isInPlay ? this.#game?.match.pause() : undefined;
  }

  /** Everyone counts as absent until they connect again. */
  #replay(): void {
    const { log, clock, player } = this.#services;
    let seating: Seating = { teams: [], expected: [] };
    let isPaused = false;
    for (const entry of log.entries) {
      if (entry.type === 'guest') this.roster.put(entry.guest, clock.now());
      if (entry.type === 'locked') this.#isLocked = entry.isLocked;
      if (entry.type === 'paused') isPaused = entry.isPaused;
      if (entry.type === 'started') [seating, isPaused] = [entry, false];
      if (entry.type === 'teams') seating = { ...seating, teams: entry.teams };
      const mover = entry.type === 'played' && this.roster.byId(entry.guest ?? -1);
      if (mover && entry.moveId) rememberAnswer(mover, entry.moveId, Promise.resolve(undefined));
    }
    for (const id of [...seating.teams.flat(), ...seating.expected]) this.roster.reserve(id);
    const logged = matchIn(log.entries);
    if (!logged) return;
    const game = this.#open(logged.match, seating);
    const { match } = game;
    this.#pause(isPaused);
    if (!logged.isWhole || match.revision < logged.match.log.length) {
      log.reportDamage();
      const saved = { ...match.saved, log: [...match.saved.log] };
      log.add({ type: 'started', match: saved, teams: seating.teams, expected: [...seating.expected] });
      log.add({ type: 'paused', isPaused });
    }
    // A crash can come between a game's last move and its result, or between a guest's change and their seat's.
    if (match.isOver && !player.profile.history.has(match.id)) player.saves.finish(match);
    game.reseat();
  }

  #open(saved: SavedMatch, seating: Seating): SeatedMatch {
    const { player, text, clock, log } = this.#services;
    this.#stopGame?.();
    this.#pause(false);
    const match: Match<RoomGame> = player.games.open(saved as SavedMatch<RoomGame>, {
      save: () => this.#record(game),
      saveTime: () => log.add({ type: 'timed', at: match.now() }),
    });
    match.botPause = BOT_PAUSE_MS;
    const game = new SeatedMatch(match, seating, { roster: this.roster, supply: player.supply, text, clock, log });
    this.#game = game;
    player.reports.add(match, this.#options.report);
    player.saves.setResumable(this.#options.id, this.isResumable);
    // What everyone sees happen goes out at once, and in order. A move without events concerns nobody else.
    this.#stopGame = match.subscribe(() =>
      match.events.length > 0 ? this.#broadcaster.tellAll() : this.#broadcaster.tellAllSoon(),
    );
    return game;
  }

  #record(game: SeatedMatch): void {
    const { log, player } = this.#services;
    const { match } = game;
    log.add({ ...playedEntry(match), ...(match.saved.log.at(-1)?.seat !== 'clock' && this.#mover) });
    game.afterAction();
    player.saves.setResumable(this.#options.id, this.isResumable);
    player.reports.add(match, this.#options.report);
    if (match.isOver) player.saves.finish(match);
  }

  /** Time alone can pass a turn to a teammate or a bot, or bring a warning. */
  #watch(): void {
    this.#stopWatch = this.#services.clock.after(WATCH_MS, () => {
      if (this.isInPlay && !this.#endPause) {
        this.#game?.keepMoving();
        this.#broadcaster.tellAllSoon();
      }
      this.#watch();
    });
  }
}
