import { toString as drawQrCode } from 'qrcode';
import { startServer } from '../server';
import { settingsFor } from './lan';
import { stopOnSignal } from './stop-on-signal';

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const settings = settingsFor(process.env, { lan });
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
