import { toString as drawQrCode } from 'qrcode';
import { lanAddress } from '../platform/config/addresses';
import { Settings } from '../platform/config/settings';

/** With `lan`, the settings for serving the local network. A PUBLIC_URL that is set still holds. */
export function settingsFor(env: NodeJS.ProcessEnv, { lan }: { lan?: boolean }): Settings {
  if (!lan) return new Settings(env);
  return new Settings({ ...env, HOST: '0.0.0.0' }, { findLanAddress: lanAddress });
}

/** Where the secretary works, and with `--lan` also where the phones come in. */
export async function printAddresses({
  lan,
  reach,
  signInUrl,
  publicUrl,
}: Settings): Promise<void> {
  console.log(`Balut Club is at ${signInUrl}`);
  if (!lan) return;
  if (reach === 'computer') {
    console.log('No phone can reach it yet. Join the wifi, and look under Desk, Phones.');
    return;
  }
  console.log(`Work there, on this computer. Phones reach it at ${publicUrl}`);
  console.log('Scan this with a phone, to see that it gets through:');
  console.log(await drawQrCode(`${publicUrl}/check`, { type: 'terminal', small: true }));
}
