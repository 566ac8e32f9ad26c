import { randomBytes } from 'node:crypto';
import { remove as toLatin } from 'confusables';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { graphemes } from '../core/letters/tiles.ts';
import { MAX_NAME_LENGTH } from '../games/wheel/seats.ts';
import { tidyText } from '../lists/reader/tidy.ts';
import { installedPacks } from '../node/installed-packs.ts';
import type { NameProblem } from './protocol.ts';
import type { GuestRecord } from './room-log.ts';

/** Somebody who has been let into a room. */
export interface Guest extends GuestRecord {
  /** When they were last connected, by the room's clock. Nothing while they are. */
  absentSince: number | undefined;
  /** The answers to their latest moves, by id, so that a move sent twice counts once. */
  readonly answers: Map<string, Promise<string | undefined>>;
}

/** The id of a host who plays. */
export const HOST_ID = 0;
const MOST_ANSWERS = 64;

/** Everyone who has been let into a room, removed or not. */
export class Roster {
  readonly #guests = new Map<number, Guest>();
  #nextId = 0;

  get everyone(): Guest[] {
    return [...this.#guests.values()];
  }

  get guests(): Guest[] {
    return this.everyone.filter((guest) => !guest.isRemoved);
  }

  get nextId(): number {
    return this.#nextId;
  }

  byId(id: number): Guest | undefined {
    return this.#guests.get(id);
  }

  byToken(token: string | undefined): Guest | undefined {
    return this.everyone.find((guest) => guest.token === token);
  }

  /** Who has a name, has asked for it, or has one that looks like it. */
  byName(name: string, except?: Guest): Guest | undefined {
    const isTheirs = (guest: Guest): boolean =>
      guest !== except && [guest.name, guest.askedName].some((theirs) => theirs && looksLike(theirs, name));
    return this.everyone.find(isTheirs);
  }

  /** What keeps a tidy name from being a new guest's, or an old one's new name. */
  problemWith(name: string, owner?: Guest): NameProblem | undefined {
    if (isBlank(name)) return 'name-blank';
    if (graphemes(name).length > MAX_NAME_LENGTH) return 'name-too-long';
    return this.byName(name, owner) && 'name-taken';
  }

  /** Adds a guest, who is absent from `now`, or changes one. */
  put(record: GuestRecord, now: number): Guest {
    const known = this.#guests.get(record.id) ?? { absentSince: now, answers: new Map() };
    const guest = Object.assign(known, { askedName: undefined, isRemoved: false, isSeatOpen: false }, record);
    this.#guests.set(guest.id, guest);
    this.reserve(guest.id);
    return guest;
  }

  /** Keeps an id from newcomers, even if the line that brought its guest in is damaged. */
  reserve(id: number): void {
    this.#nextId = Math.max(this.#nextId, id + 1);
  }
}

/** A guest offers a token before they are in, so that a welcome which is lost on the way loses them nothing. */
export function tokenFrom(offered?: string): string {
  return offered && /^[\da-f]{32}$/.test(offered) ? offered : randomBytes(16).toString('hex');
}

export function isPresent({ isRemoved, absentSince }: Guest): boolean {
  return !isRemoved && absentSince === undefined;
}

export function rememberAnswer({ answers }: Guest, moveId: string, answer: Promise<string | undefined>): void {
  answers.set(moveId, answer);
  if (answers.size > MOST_ANSWERS) answers.delete(answers.keys().next().value as string);
}

// A guest's name and wrong solutions are the only words of theirs that the whole room sees.

const LEFT_UNSAID = '…';
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Three or more letters that stand alone, as in "a.b.c". An initial is not that. */
const SPELLED_OUT = /(?<!\p{L})\p{L}(?:\P{L}+\p{L}(?!\p{L})){2,}/gu;

let matcher: RegExpMatcher | undefined;

const lettersOf = (text: string): string => text.replace(/\P{L}/gu, '');

/** By the blocklists of the room's language and of English. */
function isBlocked(forms: readonly string[], lang: string): boolean {
  return [lang, 'en'].some((tag) => forms.some(installedPacks.blocklist(tag)));
}

/** A rude solution counts like any wrong one, but is not repeated. */
export function moderated(typed: string, lang: string): string {
  const text = tidyText(typed);
  return isBlocked([text, lettersOf(text)], lang) ? LEFT_UNSAID : text;
}

export function isBlank(name: string): boolean {
  return name.replace(INVISIBLE, '').trim() === '';
}

/** Whether the host should see a name before the room does. Many real names are doubted, so none is refused. */
export function isDoubtful(name: string, lang: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  const plain = plainForm(name).replace(SPELLED_OUT, lettersOf);
  const isReadable = /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(plain);
  return !isReadable || matcher.hasMatch(plain) || isBlocked([plain, toLatin(plain)], lang);
}

/** Whether two names are one but for case, accents, spacing or letters that look alike. */
function looksLike(one: string, other: string): boolean {
  const shapeOf = (name: string): string => toLatin(plainForm(name)).replace(/\s/g, '');
  const forms = [
    (name: string) => shapeOf(name.toLowerCase()),
    (name: string) => shapeOf(name).toLowerCase(),
    (name: string) => shapeOf(name).replace(/[I1|]/g, 'l').replaceAll('0', 'O'),
  ];
  return forms.some((form) => form(one) === form(other));
}

function plainForm(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '');
}
