import { setFlagsFromString } from 'node:v8';
import { toString as drawQrCode } from 'qrcode';
import { Settings } from '../platform/config/settings';
import { startServer } from '../server';
import { onLan } from './lan';
import { stopOnSignal } from './stop-on-signal';

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  // Left alone, V8 lets garbage grow to several times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  // Requests that wait for a query look long-lived to it, and it would then keep all their garbage.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const settings = new Settings(lan ? onLan(process.env) : process.env);
  const { setupUrl, stop } = await startServer(settings);
  stopOnSignal(stop);

  console.log(`Balut Club is at ${settings.publicUrl}`);
  console.log(`Its API reference is at ${settings.publicUrl}/api/docs`);
  if (lan) console.log(await drawQrCode(settings.publicUrl, { type: 'terminal', small: true }));
  if (setupUrl) {
    console.log(`\nTo make the administrator, open this link. It works once, within a day:\n`);
    console.log(`  ${setupUrl}\n`);
  }
}
