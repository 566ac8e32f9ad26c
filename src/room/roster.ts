import { randomBytes } from 'node:crypto';
import { checkedName } from '../games/wheel/seats.ts';
import { isRude } from './moderation.ts';
import type { Rejection } from './protocol.ts';

export interface Member {
  readonly id: number;
  readonly name: string;
  /** The secret that takes this member's seat back. */
  readonly token: string;
  isRemoved: boolean;
  /** When they were last connected, by the room's clock. Nothing while they are. */
  absentSince: number | undefined;
  /** The answers to their latest moves, by id, so that a move sent twice counts once. */
  readonly answers: Map<string, Promise<string | undefined>>;
}

const MOST_ANSWERS = 64;

/** Everyone who has been let into a room. */
export class Roster {
  readonly #members: Member[] = [];

  get members(): Member[] {
    return this.#members.filter((member) => !member.isRemoved);
  }

  byId(id: number): Member | undefined {
    return this.#members[id];
  }

  byToken(token: string | undefined): Member | undefined {
    return this.#members.find((member) => member.token === token);
  }

  /** A name fit for the big screen, or why it is not. */
  checkName(typed: string, lang: string): { name: string } | { reason: Rejection } {
    let name: string;
    try {
      name = checkedName(typed);
    } catch {
      return { reason: 'name-refused' };
    }
    if (isRude(name, lang) || !/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(name)) return { reason: 'name-refused' };
    const isTaken = this.members.some((member) => member.name.toLowerCase() === name.toLowerCase());
    return isTaken ? { reason: 'name-taken' } : { name };
  }

  add(name: string, now: number, token: string = randomBytes(16).toString('hex')): Member {
    const member = { id: this.#members.length, name, token, isRemoved: false, absentSince: now, answers: new Map() };
    this.#members.push(member);
    return member;
  }
}

export function rememberAnswer({ answers }: Member, moveId: string, answer: Promise<string | undefined>): void {
  answers.set(moveId, answer);
  if (answers.size > MOST_ANSWERS) answers.delete(answers.keys().next().value as string);
}
