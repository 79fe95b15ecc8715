import { toString as drawQrCode } from 'qrcode';
import { Settings } from '../platform/config/settings';
import { startServer } from '../server';
import { onLan } from './lan';
import { stopOnSignal } from './stop-on-signal';

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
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
