import type { Clock } from '../core/clock.ts';
import type { SavedMatch } from '../core/saved-match.ts';
import type { Player } from '../player/player.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { Broadcaster, type Line } from './broadcaster.ts';
import type { Journal, JournalEntry, RoomOptions } from './journal.ts';
import { type GuestInfo, MAX_GUESTS, type Rejection, type RoomGame, type RoomView } from './protocol.ts';
import { replay } from './replay.ts';
import { type Member, type Roster, rememberAnswer } from './roster.ts';
import { seatAtWheel, type Teams } from './seating.ts';
import { isPresent, type MoveRequest, Table } from './table.ts';

export interface RoomServices {
  readonly player: Player;
  readonly text: Catalogue;
  readonly journal: Journal;
  readonly clock: Clock;
}

/** Long enough for people to follow what a bot does. */
const BOT_PAUSE_MS = 900;
const WATCH_MS = 1000;

/** The one authority over a room's guests and games. It knows nothing of sockets. */
export class Room {
  readonly roster: Roster;
  readonly #options: RoomOptions;
  readonly #services: RoomServices;
  readonly #broadcaster: Broadcaster;
  #table: Table | undefined;
  #isLocked: boolean;
  #endPause: (() => void) | undefined;
  #isPaused = false;
  #stopTable: (() => void) | undefined;
  #stopWatch: (() => void) | undefined;
  /** Whose move is being played, for the journal. */
  #mover: { guest: number; moveId: string } | undefined;
  #journaledTeams = '';

  /** `history` is the journal of a room that is opened again. */
  constructor(options: RoomOptions, services: RoomServices, history: readonly JournalEntry[] = []) {
    this.#options = options;
    this.#services = services;
    this.#broadcaster = new Broadcaster({ table: () => this.#table, room: () => this.#view() }, services.clock);
    const { roster, isLocked, game } = replay(history, services.clock.now());
    this.roster = roster;
    this.#isLocked = isLocked;
    if (game) this.#seat(game.match, game.teams);
    this.#watch();
  }

  get table(): Table | undefined {
    return this.#table;
  }

  get isInPlay(): boolean {
    return this.#table !== undefined && !this.#table.match.isOver;
  }

  get isResumable(): boolean {
    return this.isInPlay && this.#services.journal.isWhole;
  }

  /** The member with a token, or a new one with a name, or why neither may come in. */
  admit({ name, token }: { name?: string | undefined; token?: string | undefined }): Member | Rejection {
    const known = this.roster.byToken(token);
    if (known) return known.isRemoved ? 'removed' : known;
    if (this.#isLocked) return 'locked';
    if (this.roster.members.length >= MAX_GUESTS + (this.#options.name ? 1 : 0)) return 'full';
    if (name === undefined) return 'name-needed';
    const checked = this.roster.checkName(name, this.#lang);
    return 'name' in checked ? this.enrol(checked.name) : checked.reason;
  }

  enrol(name: string): Member {
    const member = this.roster.add(name, this.#services.clock.now());
    this.#services.journal.add({ type: 'joined', guest: member.id, name, token: member.token });
    return member;
  }

  /** A member has one line at a time: a new one takes over. */
  connect(line: Line, member: Member | undefined): void {
    if (member) {
      this.#putOut(member, 'replaced');
      member.absentSince = undefined;
      this.#table?.admit(member);
    }
    this.#broadcaster.add(line, member);
    this.#broadcaster.tellAllSoon();
  }

  disconnect(line: Line, member: Member): void {
    if (!this.#broadcaster.remove(line)) return;
    member.absentSince = this.#services.clock.now();
    this.#broadcaster.tellAllSoon();
  }

  /** Gives the refusal, if there is one. The mover's line has its new view by then. */
  play(line: Line, member: Member, moveId: string, request: MoveRequest): Promise<string | undefined> {
    const known = member.answers.get(moveId);
    if (known) return known;
    this.#mover = { guest: member.id, moveId };
    const answer =
      this.#table && !this.#isPaused ? this.#table.play(member, request) : Promise.resolve('not-your-turn');
    this.#mover = undefined;
    rememberAnswer(member, moveId, answer);
    this.#broadcaster.tell(line);
    return answer;
  }

  /** Starts a game for everyone present, and says whether it did. */
  start(): boolean {
    const { player, text, journal } = this.#services;
    const members = this.roster.members.filter(isPresent);
    if (this.isInPlay || members.length === 0) return false;
    const { level = 'normal', rules } = player.profile.settings;
    const isRace = this.#options.game === 'race';
    const { seats, teams } = isRace
      ? { seats: members, teams: members.map(({ id }) => [id]) }
      : seatAtWheel(members, level, text);
    const dealt = isRace
      ? player.games.deal(
          'race',
          seats.map(({ name }) => name),
        )
      : player.games.deal('wheel', { seats, rules });
    if (!dealt) return false;
    journal.add({ type: 'started', match: dealt.saved, teams });
    this.#seat(dealt.saved, teams);
    this.#broadcaster.tellAll();
    return true;
  }

  /** Stops the clock, the bots and every move. */
  setPaused(isPaused: boolean): void {
    this.#endPause?.();
    this.#isPaused = isPaused && this.isInPlay;
    this.#endPause = this.#isPaused ? this.#table?.match.pause() : undefined;
    this.#broadcaster.tellAll();
  }

  /** Holds the clock and the bots while the big screen shows a move. */
  hold(): () => void {
    const release = this.#table?.match.pause();
    this.#broadcaster.tellAllSoon();
    return () => {
      release?.();
      this.#broadcaster.tellAllSoon();
    };
  }

  /** A locked room still lets its own guests back in. */
  setLocked(isLocked: boolean): void {
    this.#isLocked = isLocked;
    this.#services.journal.add({ type: 'locked', isLocked });
    this.#broadcaster.tellAll();
  }

  remove(member: Member): void {
    member.isRemoved = true;
    this.#services.journal.add({ type: 'removed', guest: member.id });
    this.#putOut(member, 'removed');
    this.#table?.dismiss(member);
    this.#broadcaster.tellAll();
  }

  /** A room with a game in play is kept, for `resume`. */
  close(): void {
    this.#stopWatch?.();
    this.#stopTable?.();
    this.#broadcaster.dismiss({ type: 'rejected', reason: 'closed' });
    if (!this.isInPlay) this.#services.journal.discard();
  }

  get #lang(): string {
    return this.#services.player.profile.settings.lang;
  }

  #view(): Omit<RoomView, 'you'> {
    const table = this.#table;
    const guests = this.roster.members.map((member): GuestInfo => {
      const { id, name } = member;
      return {
        id,
        name,
        isPresent: isPresent(member),
        seat: table?.seatOf(member) ?? null,
        isUp: table?.isUp(member) ?? false,
      };
    });
    return { game: this.#options.game, lang: this.#lang, guests, isLocked: this.#isLocked, isPaused: this.#isPaused };
  }

  #putOut(member: Member, reason: Rejection): void {
    for (const line of this.#broadcaster.linesOf(member)) {
      this.#broadcaster.remove(line);
      line.send({ type: 'rejected', reason });
      line.close();
    }
  }

  #seat(saved: SavedMatch, teams: Teams): void {
    const match = this.#services.player.games.open(saved as SavedMatch<RoomGame>, () => this.#record());
    match.botPause = BOT_PAUSE_MS;
    this.#services.player.reports.add(match, this.#options.report);
    this.#stopTable?.();
    this.#table = new Table(match, teams, this.roster);
    this.#journaledTeams = JSON.stringify(teams);
    this.#services.player.saves.setResumable(this.#options.id, this.isResumable);
    // What everyone sees happen goes out at once, and in order. A racer's guess concerns nobody else.
    this.#stopTable = match.subscribe(() =>
      match.events.length > 0 ? this.#broadcaster.tellAll() : this.#broadcaster.tellAllSoon(),
    );
  }

  #record(): void {
    const { journal, player } = this.#services;
    const table = this.#table as Table;
    const { match, teams } = table;
    const action = match.saved.log.at(-1);
    table.afterAction();
    const order = JSON.stringify(teams);
    const mover = action?.seat === 'clock' ? undefined : this.#mover;
    journal.add({
      type: 'played',
      action,
      ...mover,
      teams: order === this.#journaledTeams ? undefined : teams,
    } as JournalEntry);
    this.#journaledTeams = order;
    player.saves.setResumable(this.#options.id, this.isResumable);
    player.reports.add(match, this.#options.report);
    if (match.isOver) player.saves.save(match);
  }

  #watch(): void {
    const { clock } = this.#services;
    this.#stopWatch = clock.after(WATCH_MS, () => {
      if (this.isInPlay && !this.#isPaused) this.#table?.keepMoving(clock.now());
      this.#watch();
    });
  }
}
