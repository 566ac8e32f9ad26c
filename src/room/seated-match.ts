import * as v from 'valibot';
import { type Snapshot, snapshotOf } from '../core/client.ts';
import type { Match } from '../core/match.ts';
import type { Clock } from '../core/platform.ts';
import { GAMES, type Games, type RoomGame, roomRulesOf } from '../games/index.ts';
import type { RoomContext, RoomRules } from '../games/module.ts';
import type { GuestInfo } from './protocol.ts';
import type { RoomLog, Seating } from './room-log.ts';
import { type Guest, isPresent, moderated, type Roster } from './roster.ts';
import type { MoveRequest } from './socket-gate.ts';

/** How long a turn waits for a player who has dropped out, and for one who is there but does nothing. */
export const ABSENCE_MS = 20_000;
export const IDLENESS_MS = 120_000;
/** An idle player is warned this long before the room moves on. */
const IDLE_WARNING_MS = 20_000;

type Part = Pick<GuestInfo, 'seat' | 'isUp' | 'isBotPlaying' | 'idleDeadline'>;
export const WATCHING: Part = { seat: null, isUp: false, isBotPlaying: false, idleDeadline: null };

interface Position {
  readonly claim: string | undefined;
  /** The one seat that everybody waits for, if there is one. */
  readonly turn: number | undefined;
  readonly board: string | undefined;
}

interface Services extends RoomContext {
  readonly roster: Roster;
  readonly clock: Clock;
  readonly log: RoomLog;
}

/** One match in a room: who plays which seat, and what happens when they do not. */
export class SeatedMatch {
  readonly match: Match<RoomGame>;
  readonly teams: Seating['teams'];
  readonly #expected: readonly number[];
  readonly #rules: RoomRules<Games[RoomGame], unknown>;
  readonly #services: Services;
  /** The seats that a bot plays for people, until they are back or the turn is over. */
  readonly #standIns = new Set<number>();
  #position: Position;
  #movedAt: number;
  #idleDeadline: number | null = null;

  constructor(match: Match<RoomGame>, { teams, expected }: Seating, services: Services) {
    this.match = match;
    this.teams = structuredClone(teams);
    this.#expected = expected;
    this.#rules = roomRulesOf(match.game);
    this.#services = services;
    this.#position = this.#readPosition();
    this.#movedAt = match.now();
  }

  /** Whether the turn is one that a bot could take from a person. */
  get canGiveToBot(): boolean {
    const { turn } = this.#position;
    return !this.#rules.giveUp && turn !== undefined && !this.match.isBot(turn);
  }

  /** What the room is told of a guest's part in the match. */
  partOf(guest: Guest): Part {
    const seat = this.#seatOf(guest);
    if (seat === undefined) return WATCHING;
    const [isUp, isBotPlaying] = [this.#isUp(guest, seat), this.#standIns.has(seat)];
    const isWaitedFor = isUp && !isBotPlaying && this.match.active.includes(seat);
    return { seat, isUp, isBotPlaying, idleDeadline: isWaitedFor ? this.#idleDeadline : null };
  }

  snapshotFor(guest: Guest | undefined): Snapshot<RoomGame> {
    const seat = guest && this.#seatOf(guest);
    const plays = guest !== undefined && this.#isUp(guest, seat);
    const idleViewer = this.#rules.hasOwnBoards ? seat : undefined;
    const snapshot = snapshotOf(this.match, (other) => plays && other === seat, idleViewer);
    const moderate = (typed: string): string => moderated(typed, snapshot.view.lang ?? 'en');
    return { ...snapshot, events: snapshot.events.map((event) => this.#rules.moderated?.(event, moderate) ?? event) };
  }

  /** Gives the refusal, if there is one. A guest may make only the moves that their view lists. */
  async play(guest: Guest, request: MoveRequest): Promise<string | undefined> {
    const { match } = this;
    const seat = this.#seatOf(guest);
    if (match.isOver) return 'game-over';
    if (seat === undefined || !this.#isUp(guest, seat) || request.match !== match.id) return 'not-your-turn';
    const { round, moves } = match.view(seat);
    const { success, output } = v.safeParse(GAMES[match.game].stored.move, request.move);
    if (!success || round !== request.round || this.#rules.hostMoves.includes(output.type) || moves.length === 0)
      return 'not-your-turn';
    this.#takeBack(seat);
    // Whoever claims the turn for a team also plays it.
    if (output.type === this.#position.claim) this.#bringToFront(seat, guest.id);
    return match.play(seat, output);
  }

  /** Call it after each action. A team whose turn has ended hands the next one to its next member. */
  afterAction(): void {
    const { turn, board } = this.#position;
    this.#position = this.#readPosition();
    this.#movedAt = this.match.now();
    this.#idleDeadline = null;
    if (turn === undefined) return;
    const isTurnOver = this.#position.turn !== turn;
    if (isTurnOver || this.#position.board !== board) this.#takeBack(turn);
    const team = this.teams[turn] ?? [];
    if (!isTurnOver || team.length < 2) return;
    team.push(...team.splice(0, team.indexOf(this.#playerAt(turn)?.id ?? -1) + 1));
    this.#logTeams();
  }

  /** For a guest who has connected: their seat back from a bot, or a new one if the game has one for them. */
  admit(guest: Guest): void {
    const known = this.#seatOf(guest);
    if (known !== undefined) this.#takeBack(known);
    const isExpected = this.#expected.includes(guest.id);
    const teamSizes = this.teams.map(({ length }) => length);
    const seat = this.#rules.seatLater(teamSizes, isExpected);
    if (known !== undefined || seat === undefined || this.match.isOver) return;
    this.teams[seat] = [...(this.teams[seat] ?? []), guest.id];
    this.#logTeams();
    this.#reseat(seat, isExpected);
  }

  /** Brings the match's seats into line with the roster, in which a guest has been renamed, removed or let back. */
  reseat(): void {
    for (const seat of this.teams.keys()) this.#reseat(seat, false);
  }

  skip(): void {
    const { match } = this;
    const move = this.#rules.skip?.(match.view('spectator'));
    if (move) void match.play(match.active[0] ?? 0, move);
    else if (!match.isOver) match.tick();
  }

  /** Has a bot play the present turn, and says whether there was one to play. */
  giveToBot(): boolean {
    const { turn } = this.#position;
    if (turn === undefined || !this.canGiveToBot) return false;
    this.#standIns.add(turn);
    this.match.setBot(turn, 'normal');
    return true;
  }

  /** Call it every second. It moves on without those who keep the others waiting, unless a clock will do so. */
  keepMoving(): void {
    const { match } = this;
    const waitedFor = match.active.filter((seat) => !match.isBot(seat));
    const isAnyoneWaiting = this.#services.roster.guests.some(
      (guest) => isPresent(guest) && !waitedFor.includes(this.#seatOf(guest) ?? -1),
    );
    const now = match.now();
    this.#idleDeadline = null;
    // The warning always lasts its full time, however long nobody was waiting before it.
    if (!isAnyoneWaiting) this.#movedAt = Math.max(this.#movedAt, now - IDLENESS_MS + IDLE_WARNING_MS);
    if (match.hasDeadline || !isAnyoneWaiting) return;
    const deadline = this.#movedAt + IDLENESS_MS;
    const isGone = (seat: number): boolean => this.#guestsAt(seat).every((guest) => this.#isGone(guest));
    if (now >= deadline - IDLE_WARNING_MS) this.#idleDeadline = deadline;
    if (now < deadline && !waitedFor.every(isGone)) return;
    for (const seat of waitedFor) {
      const move = this.#rules.giveUp?.(this.#guestsAt(seat).some(isPresent) ? 'idle' : 'away');
      if (move) void match.play(seat, move);
      else this.giveToBot();
    }
  }

  #readPosition(): Position {
    const { active } = this.match;
    const claim = this.#rules.claim?.(this.match.view('spectator'));
    const turn = !claim && active.length === 1 ? active[0] : undefined;
    return { claim, turn, board: this.#rules.boardOf?.(this.match.view('spectator')) };
  }

  #reseat(seat: number, isExpected: boolean): void {
    const team = this.teams[seat] ?? [];
    // A bot's seat has nobody, and a damaged log may have lost who had one.
    if (this.match.isOver || !team.some((id) => this.#services.roster.byId(id))) return;
    const holders = { seat, names: this.#guestsAt(seat).map(({ name }) => name), isTeam: team.length > 1, isExpected };
    const move = this.#rules.reseat(this.match.view('spectator'), holders, this.#services);
    if (move) void this.match.play(seat, move);
  }

  #seatOf({ id }: Guest): number | undefined {
    const seat = this.teams.findIndex((team) => team.includes(id));
    return seat < 0 ? undefined : seat;
  }

  /** Whether a seat's move is this guest's to make. */
  #isUp(guest: Guest, seat: number | undefined): boolean {
    if (seat === undefined) return false;
    return (this.#position.claim !== undefined && this.match.active.includes(seat)) || guest === this.#playerAt(seat);
  }

  /** The turn waits as long for a member of a team who has dropped out as for a lone player. */
  #playerAt(seat: number): Guest | undefined {
    const guests = this.#guestsAt(seat);
    return guests.find((guest) => !this.#isGone(guest)) ?? guests[0];
  }

  #isGone({ absentSince }: Guest): boolean {
    return absentSince !== undefined && this.#services.clock.now() - absentSince > ABSENCE_MS;
  }

  #takeBack(seat: number): void {
    if (this.#standIns.delete(seat)) this.match.setBot(seat, undefined);
  }

  #bringToFront(seat: number, id: number): void {
    const team = this.teams[seat] ?? [];
    if (team[0] === id) return;
    team.unshift(...team.splice(team.indexOf(id), 1));
    this.#logTeams();
  }

  #logTeams(): void {
    this.#services.log.add({ type: 'teams', teams: structuredClone(this.teams) });
  }

  #guestsAt(seat: number): Guest[] {
    return (this.teams[seat] ?? [])
      .flatMap((id) => this.#services.roster.byId(id) ?? [])
      .filter((guest) => !guest.isRemoved);
  }
}
