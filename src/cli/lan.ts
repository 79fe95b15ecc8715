import { networkInterfaces } from 'node:os';
import { StartError } from '../platform/config/start-error';

type Interfaces = ReturnType<typeof networkInterfaces>;

const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|tun|utun|tap|wg|tailscale|zt)|virtual|vEthernet|vmware|vpn/i;

/** This machine's address on the wifi, as against those of containers and VPNs. */
export function lanAddress(interfaces: Interfaces = networkInterfaces()): string {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) =>
          family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map(({ address }) => ({ address, isVirtual: VIRTUAL.test(name) })),
  );
  const chosen = candidates.find(({ isVirtual }) => !isVirtual) ?? candidates[0];
  if (!chosen)
    throw new StartError('This machine is on no network. Join the wifi, and start again.');
  return chosen.address;
}

/** The settings for serving the local network. A PUBLIC_URL that is set still holds. */
export function onLan(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const PUBLIC_URL = env.PUBLIC_URL || `http://${lanAddress()}:${Number(env.PORT) || 3000}`;
  return { ...env, HOST: '0.0.0.0', PUBLIC_URL };
}
