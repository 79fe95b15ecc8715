import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { delay } from 'es-toolkit';
import { freePort } from '../support/process';

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 40_000);

/** Safari's engine, from Debian's webkit2gtk-driver, in plain WebDriver calls. */
export async function openWebKit() {
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  await once(driver, 'spawn');
  const stop = () => process.kill(-driver.pid);

  async function call(method, path, body?) {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${body?.value ?? path}: ${value.error} ${value.message}`);
    return value;
  }

  let session;
  try {
    await eventually(() => call('GET', '/status'));
    session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  } catch (cause) {
    stop();
    throw new Error('This test needs WebKitWebDriver and xvfb-run on the path.', { cause });
  }
  const find = async (value) => {
    const element = await call('POST', `${session}/element`, { using: 'xpath', value });
    return `${session}/element/${Object.values(element)[0]}`;
  };

  return {
    goto: (url) => call('POST', `${session}/url`, { url }),
    reload: () => call('POST', `${session}/refresh`, {}),
    see: (text) => eventually(() => find(`//body[contains(., "${text}")]`)),
    async press(name) {
      // The scorer's keys take two taps in one place for a slip, if they are quicker than a person's.
      await delay(310);
      const named = `@aria-label="${name}" or (not(@aria-label) and normalize-space()="${name}")`;
      await eventually(async () => call('POST', `${await find(`//button[${named}]`)}/click`, {}));
    },
    async screenshot(name) {
      if (!process.env.SCREENSHOTS) return;
      const picture = await call('GET', `${session}/screenshot`);
      writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), picture, 'base64');
    },
    close: () => call('DELETE', session).finally(stop),
  };
}

async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await delay(100);
    }
  }
}
