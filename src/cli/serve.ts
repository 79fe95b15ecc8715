import { startServer } from '../server';
import { printAddresses, settingsFor } from './lan';
import { stopOnSignal } from './stop-on-signal';

export async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const settings = settingsFor(process.env, { lan });
  const { setupUrl, stop } = await startServer(settings);
  stopOnSignal(stop);

  await printAddresses(settings);
  console.log(`Its API reference is at ${settings.signInUrl}/api/docs`);
  if (setupUrl) {
    console.log(`\nTo make the administrator, open this link. It works once, within a day:\n`);
    console.log(`  ${setupUrl}\n`);
  }
}
