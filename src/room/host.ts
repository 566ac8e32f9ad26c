import { randomInt, randomUUID } from 'node:crypto';
import { type Clock, systemClock } from '../core/platform.ts';
import { GAMES } from '../games/index.ts';
import type { Player } from '../player/player.ts';
import { ROOM_PREFIX } from '../player/store/game-log.ts';
import type { WordSupply } from '../player/word-supply.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { CODE_LENGTH, CODE_LETTERS } from './address.ts';
import type { Connection } from './broadcaster.ts';
import { type Reach, reachOf } from './network.ts';
import { DEFAULT_PORT, type NameProblem } from './protocol.ts';
import { RemoteMatch, type RoomState } from './remote-match.ts';
import { Room } from './room.ts';
import { openRoomLog, type RoomLog, type RoomOptions } from './room-log.ts';
import { type Guest, HOST_ID } from './roster.ts';
import { listen, type Server } from './server.ts';
import { SocketGate } from './socket-gate.ts';

/** Where a room listens, by who may come. */
export const BINDS = { network: '0.0.0.0', machine: '127.0.0.1' } as const;

/** What the user chooses of a room. With no port, the usual one is tried and then any. */
export type HostRequest = Pick<RoomOptions, 'game' | 'url' | 'name' | 'report'> & {
  readonly bind?: string | undefined;
  readonly port?: number | undefined;
};

export interface HostState extends RoomState {
  /** Nobody has come for a minute, though the room is open to others, so something may be in their way. */
  readonly isUnvisited: boolean;
  readonly isClosed: boolean;
}

const UNVISITED_MS = 60_000;

interface HostServices {
  readonly player: Player;
  readonly text: Catalogue;
  readonly clock?: Clock;
}

/** A room as its host has it: the same state as a guest has, and the host's powers. */
export class Host {
  readonly options: RoomOptions;
  /** What guests open or scan, the likeliest to work first. */
  readonly addresses: readonly string[];
  readonly reach: Reach;
  /** What the room's games are dealt from. */
  readonly supply: WordSupply;
  readonly #room: Room;
  readonly #server: Server;
  readonly #remote: RemoteMatch;
  readonly #listeners = new Set<() => void>();
  readonly #stopWaiting: () => void;
  #state: HostState = { room: null, match: null, isUnvisited: false, isClosed: false };
  #closing: Promise<void> | undefined;

  /** Rejects with Node's own error if it cannot listen. */
  static async open(request: HostRequest, services: HostServices): Promise<Host> {
    const { player } = services;
    const { bind = BINDS.network, port } = request;
    const listenOn = (tried: number): Promise<Server> =>
      listen({ ...request, bind, port: tried }, () => player.profile.settings.lang);
    const server = await (port === undefined ? listenOn(DEFAULT_PORT).catch(() => listenOn(0)) : listenOn(port));
    const list = player.supply.own[GAMES[request.game].list];
    const options: RoomOptions = {
      ...request,
      id: `${ROOM_PREFIX}${randomUUID()}`,
      code: Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join(''),
      bind,
      port: server.port,
      file: list?.file,
      readAs: list?.readAs,
      settings: { ...player.profile.settings, index: undefined },
    };
    const log = openRoomLog(player.profile.folder, options.id);
    log.add({ type: 'opened', options });
    return new Host(options, server, services, log);
  }

  /** Opens a room again at its old address, where its guests are still knocking. */
  static async reopen(options: RoomOptions, log: RoomLog, services: HostServices): Promise<Host> {
    return new Host(options, await listen(options, () => services.player.profile.settings.lang), services, log);
  }

  private constructor(options: RoomOptions, server: Server, services: HostServices, log: RoomLog) {
    const { player, text, clock = systemClock } = services;
    this.options = options;
    this.addresses = server.addresses.map((address) => `${address}/${options.code}`);
    this.reach = reachOf(options);
    this.supply = player.supply;
    this.#server = server;
    log.markRecent();
    const room = new Room(options, { player, text, clock, log });
    this.#room = room;

    const self = options.name === undefined ? undefined : room.roster.byId(HOST_ID);
    const connection: Connection = {
      send: (message) => (message.type === 'room' || message.type === 'match') && this.#remote.receive(message),
      close() {},
    };
    this.#remote = new RemoteMatch(
      {
        send: async (move) => (self ? room.play(connection, self, randomUUID(), move) : 'not-your-turn'),
        pause: () => room.hold(),
      },
      () => this.#set({ ...this.#remote.state, isUnvisited: this.#state.isUnvisited && this.#isAlone() }),
    );
    this.#stopWaiting = clock.after(UNVISITED_MS, () =>
      this.#set({ isUnvisited: this.reach !== 'machine' && this.#isAlone() }),
    );
    room.connect(connection, self);
    server.open(new SocketGate(room, options.code));
    // However the program is left, the guests are told.
    process.once('exit', this.close);
  }

  readonly state = (): HostState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Whether closing now leaves a game for `resume`. */
  get isResumable(): boolean {
    return this.#room.isResumable;
  }

  get isInPlay(): boolean {
    return this.#room.isInPlay;
  }

  /** Starts a game, or another one. False if nobody is there to play, or a game is on. */
  start(): boolean {
    return this.#room.start();
  }

  setPaused(isPaused: boolean): void {
    this.#room.setPaused(isPaused);
  }

  setLocked(isLocked: boolean): void {
    this.#room.setLocked(isLocked);
  }

  /** Moves on: to the end of a word, of its standings, of a turn or of a toss-up. */
  skip(): void {
    this.#room.game?.skip();
  }

  get canGiveTurnToBot(): boolean {
    return this.#room.game?.canGiveToBot === true;
  }

  /** False if it is no person's turn, or the game has no bots. */
  giveTurnToBot(): boolean {
    return this.#room.game?.giveToBot() === true;
  }

  /** The name that a guest asked for and has not been given. It is for the host's eyes alone. */
  askedName(guestId: number): string | undefined {
    return this.#room.roster.byId(guestId)?.askedName;
  }

  allowName(guestId: number): void {
    const name = this.askedName(guestId);
    if (name !== undefined) this.rename(guestId, name);
  }

  rename(guestId: number, name: string): NameProblem | undefined {
    const guest = this.#room.roster.byId(guestId);
    return guest && this.#room.rename(guest, name);
  }

  remove(guestId: number): void {
    const guest = this.#otherGuest(guestId);
    if (guest && !guest.isRemoved) this.#room.remove(guest);
  }

  /** Lets a guest join again under their name, from any device and even after being removed, and have their seat. */
  letBack(guestId: number): void {
    const guest = this.#otherGuest(guestId);
    if (guest) this.#room.openSeat(guest);
  }

  readonly close = (): Promise<void> => {
    if (!this.#closing) {
      process.off('exit', this.close);
      this.#stopWaiting();
      this.#room.close();
      this.#set({ isClosed: true });
    }
    this.#closing ??= this.#server.close();
    return this.#closing;
  };

  #otherGuest(id: number): Guest | undefined {
    return id === this.state().room?.you ? undefined : this.#room.roster.byId(id);
  }

  #isAlone(): boolean {
    const { room, match } = this.#remote.state;
    return !match && room !== null && room.guests.every(({ id }) => id === room.you);
  }

  #set(changes: Partial<HostState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of [...this.#listeners]) listener();
  }
}
