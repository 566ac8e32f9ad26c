import * as v from 'valibot';
import { type Snapshot, snapshotOf } from '../core/client.ts';
import type { Match } from '../core/match.ts';
import { GAMES } from '../games/index.ts';
import { fitToShow } from './moderation.ts';
import type { RoomGame } from './protocol.ts';
import type { Member, Roster } from './roster.ts';
import type { Teams } from './seating.ts';

/** How long a turn waits for a player who has dropped out, and for one who is there but does nothing. */
export const ABSENCE_MS = 20_000;
export const IDLENESS_MS = 120_000;

export interface MoveRequest {
  readonly match: string;
  readonly round: number;
  readonly move: unknown;
}

/** One game in a room: who plays which seat, and what happens when they do not. */
export class Table {
  readonly match: Match<RoomGame>;
  readonly teams: Teams;
  readonly #roster: Roster;
  /** The seats that a bot plays for people, until they are back or the turn is over. */
  readonly #standIns = new Set<number>();
  #active: readonly number[];
  #movedAt: number;

  constructor(match: Match<RoomGame>, teams: Teams, roster: Roster) {
    this.match = match;
    this.teams = teams;
    this.#roster = roster;
    this.#active = match.active;
    this.#movedAt = match.now();
  }

  seatOf({ id }: Member): number | undefined {
    const seat = this.teams.findIndex((team) => team.includes(id));
    return seat < 0 ? undefined : seat;
  }

  /** Whether a seat's move is this member's. When all seats may move at once, as to buzz, any member may. */
  isUp(member: Member, active: readonly number[] = this.#active): boolean {
    const seat = this.seatOf(member);
    if (seat === undefined) return false;
    const team = this.#membersAt(seat);
    return (active.length > 1 && active.includes(seat)) || member === (team.find(isPresent) ?? team[0]);
  }

  snapshotFor(member: Member | undefined): Snapshot<RoomGame> {
    const seat = member && this.seatOf(member);
    const plays = member !== undefined && this.isUp(member);
    // Every racer has a board of their own, while a wheel has one for all.
    const idleViewer = this.match.game === 'race' ? seat : undefined;
    return fitToShow(snapshotOf(this.match, (other) => plays && other === seat, idleViewer));
  }

  /** Gives the refusal, if there is one. A guest may make only the moves that their view lists. */
  async play(member: Member, request: MoveRequest): Promise<string | undefined> {
    const { match } = this;
    const seat = this.seatOf(member);
    if (match.isOver) return 'game-over';
    if (seat === undefined || !this.isUp(member) || request.match !== match.id) return 'not-your-turn';
    const { round, moves } = match.view(seat);
    const { success, output } = v.safeParse(GAMES[match.game].stored.move, request.move);
    if (!success || round !== request.round || HOST_MOVES.includes(output.type) || moves.length === 0)
      return 'not-your-turn';
    this.#takeBack(seat);
    // Whoever buzzes for a team also answers.
    if (output.type === 'buzz' && moves.some((type) => type === 'buzz')) this.#bringToFront(seat, member.id);
    return match.play(seat, output);
  }

  /** Call it after each action. A team whose turn has ended hands the next one to its next member. */
  afterAction(): void {
    const { active } = this.match;
    const [seat] = this.#active;
    if (seat !== undefined && this.#active.length === 1 && !(active.length === 1 && active[0] === seat)) {
      const team = this.teams[seat] ?? [];
      const played = team.findIndex((id) => isPresent(this.#roster.byId(id)));
      team.push(...team.splice(0, Math.max(played, 0) + 1));
      this.#takeBack(seat);
    }
    this.#active = active;
    this.#movedAt = this.match.now();
  }

  /** A race takes latecomers at once. At a wheel they watch. */
  admit(member: Member): void {
    const seat = this.seatOf(member);
    if (seat !== undefined) this.#takeBack(seat);
    else if (this.match.game === 'race' && !this.match.isOver) {
      void this.match.play(this.teams.push([member.id]) - 1, { type: 'join', name: member.name });
    }
  }

  dismiss(member: Member): void {
    const seat = this.seatOf(member);
    if (seat !== undefined && this.match.game === 'race') void this.match.play(seat, { type: 'leave' });
  }

  /** Ends a race's word or standings, or a wheel's turn. */
  skip(): void {
    const [seat, ...others] = this.match.active;
    if (this.match.game === 'wheel' && seat !== undefined && others.length === 0)
      void this.match.play(seat, { type: 'skip' });
    else if (!this.match.isOver) this.match.tick();
  }

  /** Has a bot play a person's turn at the wheel. */
  giveToBot(seat: number | undefined = this.match.active[0]): void {
    if (seat === undefined || this.match.game !== 'wheel' || this.match.isBot(seat)) return;
    this.#standIns.add(seat);
    this.match.setBot(seat, 'normal');
  }

  /** Call it every second. `now` is by the room's clock. It moves on without those who keep the others waiting. */
  keepMoving(now: number): void {
    const { match } = this;
    const isIdle = !match.hasDeadline && match.now() - this.#movedAt > IDLENESS_MS;
    const isGone = (seat: number): boolean =>
      this.#membersAt(seat).every(({ absentSince }) => absentSince !== undefined && now - absentSince > ABSENCE_MS);
    const waitedFor = match.active.filter((seat) => !match.isBot(seat));
    const isAnyoneWaiting = this.#roster.members.some(
      (member) => isPresent(member) && !waitedFor.includes(this.seatOf(member) ?? -1),
    );
    if (!isAnyoneWaiting || !(isIdle || waitedFor.every(isGone))) return;
    for (const seat of waitedFor) {
      if (match.game === 'race') void match.play(seat, { type: 'skip' });
      else this.giveToBot(seat);
    }
  }

  #takeBack(seat: number): void {
    if (this.#standIns.delete(seat)) this.match.setBot(seat, undefined);
  }

  #bringToFront(seat: number, id: number): void {
    const team = this.teams[seat] ?? [];
    team.unshift(...team.splice(team.indexOf(id), 1));
  }

  #membersAt(seat: number): Member[] {
    return (this.teams[seat] ?? []).flatMap((id) => this.#roster.byId(id) ?? []).filter((member) => !member.isRemoved);
  }
}

/** What only the room may do in a player's name. */
const HOST_MOVES: readonly string[] = ['skip', 'leave', 'join', 'drop-clocks'];

export function isPresent(member: Member | undefined): boolean {
  return member !== undefined && !member.isRemoved && member.absentSince === undefined;
}
