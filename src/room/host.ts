import { randomInt, randomUUID } from 'node:crypto';
import { type Clock, systemClock } from '../core/platform.ts';
import { GAMES } from '../games/index.ts';
import { ROOM_PREFIX } from '../player/store/game-log.ts';
import type { WordSupply } from '../player/word-supply.ts';
import type { Reports } from '../reports/reports.ts';
import type { Connection } from './broadcaster.ts';
import type { GuestClient } from './guest.ts';
import { type Reach, reachOf } from './network.ts';
import { CODE_LENGTH, CODE_LETTERS, DEFAULT_PORT } from './protocol.ts';
import { Room, type RoomServices } from './room.ts';
import { RoomClient } from './room-client.ts';
import { openRoomLog, type RoomLog, type RoomOptions } from './room-log.ts';
import { type Guest, HOST_ID } from './roster.ts';
import { listen, type Server } from './server.ts';
import { type MoveRequest, socketGate } from './socket-gate.ts';

/** Where a room listens, by who may come. */
export const BINDS = { network: '0.0.0.0', machine: '127.0.0.1' } as const;

/** What the user chooses of a room. With no port, the usual one is tried and then any. */
export type HostRequest = Pick<RoomOptions, 'game' | 'url' | 'name' | 'report'> & {
  readonly bind?: string | undefined;
  readonly port?: number | undefined;
};

interface HostStatus {
  /** Nobody has come for a minute, though the room is open to others, so something may be in their way. */
  readonly isUnvisited: boolean;
  readonly isClosed: boolean;
}

const UNVISITED_MS = 60_000;

type HostServices = Pick<RoomServices, 'player' | 'text'> & { readonly clock?: Clock };

/** A room as its host has it: the same state as a guest has, and the room itself to command. */
export class Host extends RoomClient<HostStatus> {
  readonly options: RoomOptions;
  /** What guests open or scan, the likeliest to work first. */
  readonly addresses: readonly string[];
  readonly reach: Reach;
  /** What the room's games are dealt from. */
  readonly supply: WordSupply;
  readonly reports: Reports;
  readonly room: Room;
  readonly #server: Server;
  readonly #connection: Connection = { send: (message) => this.receive(message), close() {} };
  readonly #self: Guest | undefined;
  readonly #stopWaiting: () => void;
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
    super({ isUnvisited: false, isClosed: false });
    const { player, text, clock = systemClock } = services;
    this.options = options;
    this.addresses = server.addresses.map((address) => `${address}/${options.code}`);
    this.reach = reachOf(options);
    this.supply = player.supply;
    this.reports = player.reports;
    this.#server = server;
    log.markRecent();
    this.room = new Room(options, { player, text, clock, log });
    this.#self = options.name === undefined ? undefined : this.room.roster.byId(HOST_ID);
    this.#stopWaiting = clock.after(UNVISITED_MS, () =>
      this.set({ isUnvisited: this.reach !== 'machine' && this.#isAlone() }),
    );
    this.subscribe(() => this.state().isUnvisited && !this.#isAlone() && this.set({ isUnvisited: false }));
    this.room.connect(this.#connection, this.#self);
    server.open(socketGate(this.room, options.code));
    // However the program is left, the guests are told.
    process.once('exit', this.close);
  }

  readonly close = (): Promise<void> => {
    if (this.#closing) return this.#closing;
    process.off('exit', this.close);
    this.#stopWaiting();
    this.room.close();
    this.#closing = this.#server.close();
    this.set({ isClosed: true });
    return this.#closing;
  };

  protected async sendMove(request: MoveRequest): Promise<string | undefined> {
    return this.#self ? this.room.play(this.#connection, this.#self, randomUUID(), request) : 'not-your-turn';
  }

  protected override hold(): () => void {
    return this.room.hold();
  }

  #isAlone(): boolean {
    return !this.room.game && this.room.roster.guests.every((guest) => guest === this.#self);
  }
}

/** A room that a front end shows first. */
export type RoomOpening =
  { readonly type: 'host'; readonly host: Host } | { readonly type: 'guest'; readonly guest: GuestClient };
