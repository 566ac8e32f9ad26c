import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { hostname, networkInterfaces, release } from 'node:os';

/** Who can reach a room: this machine, its network, anyone with the tunnel's address, or the Windows around WSL 2. */
export type Reach = 'machine' | 'network' | 'tunnel' | 'wsl';

export interface Listening {
  readonly bind: string;
  readonly port: number;
  readonly url?: string | undefined;
}

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const LOOPBACK = /^(127\.|::1$|localhost$)/;
/** Containers, virtual machines and VPNs have private addresses too, which no phone can reach. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|tailscale|ppp|bridge)|vethernet|virtual|vmware|vpn/i;
/** VirtualBox's and the hotspot's, whose interfaces have ordinary names on Windows. */
const VIRTUAL_ADDRESSES = ['192.168.56.1', '192.168.137.1'];
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** Reserved for documentation, so only the default route leads to it. */
const BEYOND_THE_NETWORK = '203.0.113.1';

/** This machine's address on the route to another. Connecting a UDP socket picks the route, and sends nothing. */
export async function addressTowards(destination: string): Promise<string | undefined> {
  const socket = createSocket('udp4');
  socket.connect(9, destination);
  return once(socket, 'connect')
    .then(() => socket.address().address)
    .catch(() => undefined)
    .finally(() => socket.close());
}

/** This machine's addresses, the likeliest to be on the phones' network first. */
export function localAddresses(onDefaultRoute: string | undefined, interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => {
          const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_ADDRESSES.includes(address);
          const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
          const rank = address === onDefaultRoute ? -1 : range < 0 ? HOME_RANGES.length : range;
          return { address, rank: (isVirtual ? 10 : 0) + rank };
        }),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

/** The addresses that guests can be given, less the code, the best first. */
export async function roomAddresses({ bind, port, url }: Listening): Promise<string[]> {
  if (url) return [url.replace(/\/+$/, '')];
  const hosts = EVERY_INTERFACE.includes(bind) ? localAddresses(await addressTowards(BEYOND_THE_NETWORK)) : [bind];
  return (hosts.length > 0 ? hosts : ['127.0.0.1']).map((host) => httpAddress(host, port));
}

/** Whether a page came from the room. The Host header proves nothing, since any site can point its own name here. */
export function isOwnOrigin(origin: string, { bind, port, url }: Listening): boolean {
  const hosts = [bind, 'localhost'];
  if (EVERY_INTERFACE.includes(bind)) {
    const interfaces = Object.values(networkInterfaces()).flatMap((addresses = []) => addresses);
    hosts.push(hostname(), hostname().replace(/(\..*)?$/, '.local'), ...interfaces.map(({ address }) => address));
  }
  const own = [url ?? '', ...hosts.map((host) => httpAddress(host, port))];
  return own.some((address) => URL.canParse(address) && new URL(address).origin === origin);
}

export function reachOf({ bind, url }: Listening, kernel = release(), interfaces = networkInterfaces): Reach {
  if (url) return 'tunnel';
  if (LOOPBACK.test(bind)) return 'machine';
  // WSL 2 shares Windows' addresses only in its mirrored mode, which adds this interface.
  return /microsoft-standard/.test(kernel) && !('loopback0' in interfaces()) ? 'wsl' : 'network';
}

function httpAddress(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
