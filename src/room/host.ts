import { randomInt, randomUUID } from 'node:crypto';
import { type Clock, systemClock } from '../core/clock.ts';
import type { Player } from '../player/player.ts';
import { ROOM_PREFIX } from '../player/store/recent.ts';
import type { WordSupply } from '../player/word-supply.ts';
import type { Reports } from '../reports/reports.ts';
import type { Catalogue } from '../text/catalogue.ts';
import { CODE_LENGTH, CODE_LETTERS } from './address.ts';
import type { Line } from './broadcaster.ts';
import { Journal, type JournalEntry, type RoomOptions } from './journal.ts';
import { type Reach, reachOf } from './network.ts';
import { DEFAULT_PORT } from './protocol.ts';
import { RemoteMatch, type RoomState } from './remote-match.ts';
import { Room } from './room.ts';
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
}

const UNVISITED_MS = 60_000;

interface HostServices {
  readonly player: Player;
  readonly text: Catalogue;
  readonly clock?: Clock;
}

/** The big screen's hold on its own room: the same state as a guest has, and the host's powers. */
export class Host {
  readonly options: RoomOptions;
  /** What guests open or scan, the likeliest to work first. */
  readonly addresses: readonly string[];
  readonly reach: Reach;
  /** What the room's games are dealt from. */
  readonly supply: WordSupply;
  readonly reports: Reports;
  readonly #room: Room;
  readonly #server: Server;
  readonly #remote: RemoteMatch;
  readonly #listeners = new Set<() => void>();
  readonly #stopWaiting: () => void;
  #state: HostState = { room: null, match: null, isUnvisited: false };
  #closing: Promise<void> | undefined;

  /** Rejects with Node's own error if it cannot listen. */
  static async open(request: HostRequest, services: HostServices): Promise<Host> {
    const { player } = services;
    const { bind = BINDS.network, port } = request;
    const listenOn = (tried: number): Promise<Server> =>
      listen({ ...request, bind, port: tried }, () => player.profile.settings.lang);
    const server = await (port === undefined ? listenOn(DEFAULT_PORT).catch(() => listenOn(0)) : listenOn(port));
    const list = request.game === 'wheel' ? player.supply.own.phrases : player.supply.own.words;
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
    new Journal(player.profile.folder, options.id).add({ type: 'opened', options });
    return new Host(options, server, services, []);
  }

  /** Opens a room again at its old address, where its guests are still knocking. */
  static async reopen(options: RoomOptions, history: readonly JournalEntry[], services: HostServices): Promise<Host> {
    return new Host(options, await listen(options, () => services.player.profile.settings.lang), services, history);
  }

  private constructor(options: RoomOptions, server: Server, services: HostServices, history: readonly JournalEntry[]) {
    const { player, text, clock = systemClock } = services;
    this.options = options;
    this.addresses = server.addresses.map((address) => `${address}/${options.code}`);
    this.reach = reachOf(options);
    this.supply = player.supply;
    this.reports = player.reports;
    this.#server = server;
    const { folder } = player.profile;
    const room = new Room(options, { player, text, clock, journal: new Journal(folder, options.id) }, history);
    this.#room = room;

    const self = options.name === undefined ? undefined : (room.roster.byId(0) ?? room.enrol(options.name));
    const line: Line = {
      send: (message) => (message.type === 'room' || message.type === 'match') && this.#remote.receive(message),
      close() {},
    };
    this.#remote = new RemoteMatch(
      {
        send: async (move) => (self ? room.play(line, self, randomUUID(), move) : 'not-your-turn'),
        pause: () => room.hold(),
      },
      () => this.#set({ ...this.#remote.state, isUnvisited: this.#state.isUnvisited && this.#isAlone() }),
    );
    this.#stopWaiting = clock.after(UNVISITED_MS, () =>
      this.#set({ isUnvisited: this.reach !== 'machine' && this.#isAlone() }),
    );
    room.connect(line, self);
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

  /** Ends a race's word or its standings, or the turn at the wheel. */
  skip(): void {
    this.#room.table?.skip();
  }

  /** Has a bot play the present turn at the wheel. */
  giveTurnToBot(): void {
    this.#room.table?.giveToBot();
  }

  /** The host cannot be removed. */
  remove(guestId: number): void {
    const member = this.#room.roster.byId(guestId);
    if (member && !member.isRemoved && guestId !== this.state().room?.you) this.#room.remove(member);
  }

  readonly close = (): Promise<void> => {
    if (!this.#closing) {
      process.off('exit', this.close);
      this.#stopWaiting();
      this.#room.close();
    }
    this.#closing ??= this.#server.close();
    return this.#closing;
  };

  #isAlone(): boolean {
    const { room, match } = this.#remote.state;
    return !match && room !== null && room.guests.every(({ id }) => id === room.you);
  }

  #set(changes: Partial<HostState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of [...this.#listeners]) listener();
  }
}
