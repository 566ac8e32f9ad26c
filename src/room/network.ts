import { networkInterfaces } from 'node:os';

/** Who can reach a room: this machine alone, its network, or anyone who has the tunnel's address. */
export type Reach = 'machine' | 'network' | 'tunnel';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const LOOPBACK = /^(127\.|::1$|localhost$)/;
/** Containers, virtual machines and VPNs have private addresses too, which no phone can reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|tun|tap|utun|wg|zt|tailscale|ppp|bridge)|vethernet|virtual|vmware|vpn/i;
const HOME_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** This machine's addresses, the likeliest to be on the room's own network first. */
export function localAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
        .map(({ address }) => {
          const range = HOME_RANGES.findIndex((pattern) => pattern.test(address));
          return { address, rank: (VIRTUAL.test(name) ? 10 : 0) + (range < 0 ? HOME_RANGES.length : range) };
        }),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}

export interface Listening {
  readonly bind: string;
  readonly port: number;
  readonly url?: string | undefined;
}

/** The addresses that guests can be given, the best first. */
export function roomAddresses({ bind, port, url }: Listening, code: string): string[] {
  if (url) return [`${url.replace(/\/+$/, '')}/${code}`];
  const hosts = EVERY_INTERFACE.includes(bind) ? localAddresses() : [bind.includes(':') ? `[${bind}]` : bind];
  return (hosts.length > 0 ? hosts : ['127.0.0.1']).map((host) => `http://${host}:${port}/${code}`);
}

export function reachOf({ bind, url }: Listening): Reach {
  return url ? 'tunnel' : LOOPBACK.test(bind) ? 'machine' : 'network';
}
