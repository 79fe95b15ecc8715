import { BlockList, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';

export const REACHES = ['computer', 'room', 'internet'] as const;

/** From where an address opens: on this computer alone, on its network, or anywhere. */
export type Reach = (typeof REACHES)[number];

type Interfaces = ReturnType<typeof networkInterfaces>;

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|tun|utun|tap|wg|tailscale|zt)|virtual|vEthernet|vmware|vpn/i;

const LOOPBACK = ranges(['127.0.0.0/8', '::1/128']);
const PRIVATE = ranges([
  '10.0.0.0/8',
  '100.64.0.0/10',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
  'fc00::/7',
  'fe80::/10',
]);

/** A name with no dot, or with an ending that is kept for local networks. */
const LOCAL_NAME = /^[^.]+$|\.(local|lan|internal|home\.arpa)$/;

/** This machine's address on the wifi, as against those of containers and VPNs. */
export function lanAddress(interfaces: Interfaces = networkInterfaces()): string | null {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) =>
          family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map(({ address }) => ({ address, isVirtual: VIRTUAL.test(name) })),
  );
  const chosen = candidates.find(({ isVirtual }) => !isVirtual) ?? candidates[0];
  return chosen?.address ?? null;
}

export function isLoopback(address: string): boolean {
  return isIn(LOOPBACK, address);
}

export function reachOf(url: string): Reach {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  if (isLoopback(host) || /(^|\.)localhost$/.test(host)) return 'computer';
  const isLocal = isIP(host) ? isIn(PRIVATE, host) : LOCAL_NAME.test(host);
  return isLocal ? 'room' : 'internet';
}

function ranges(subnets: string[]): BlockList {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [address = '', bits] = subnet.split('/');
    list.addSubnet(address, Number(bits), familyOf(address));
  }
  return list;
}

function isIn(list: BlockList, address: string): boolean {
  return list.check(address, familyOf(address));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return address.includes(':') ? 'ipv6' : 'ipv4';
}
