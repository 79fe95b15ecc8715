import { keptBackups, preloading, scoresIn } from '../support/backups';
import { ADMIN_SETTINGS, signIn } from '../support/client';
import { foundClub } from '../support/club';
import { onPostgres } from '../support/own-postgres';
import { freePort, launch, useProcesses } from '../support/process';
import { embeddedStorage, newStorage, scratchPath } from '../support/storage';

const start = useProcesses();
const onLinux = process.platform === 'linux' ? describe : describe.skip;

onLinux("under Windows' documented rules", () => {
  const WINDOWS = preloading('windows-rules.js');

  it('makes its database, locks it, recovers from a kill, and stops cleanly in each way', async () => {
    const settings = { DATA_DIR: scratchPath(), ...ADMIN_SETTINGS };
    const first = await start(settings, [], WINDOWS);
    const club = await foundClub(await signIn(first.url), 1);
    const night = await club.played([[169]]);
    const rival = await launch({ ...settings, PORT: await freePort() }, [], WINDOWS).exited;
    expect(rival).toEqual({ code: 1, output: expect.stringContaining('in use by another') });
    await first.stop('SIGKILL');

    // Closing the window, Ctrl-Break and Ctrl-C.
    for (const signal of ['SIGHUP', 'SIGUSR2', 'SIGINT']) {
      const server = await start(first.settings, [], WINDOWS);
      expect((await night.standings())[0].score).toBe(169);
      const before = keptBackups(settings).at(-1);
      expect(await server.stop(signal)).toEqual({
        code: 0,
        output: expect.not.stringContaining('failed'),
      });
      expect(keptBackups(settings).at(-1)).not.toBe(before);
    }

    const file = scratchPath('.balut');
    expect((await launch(settings, ['backup', file], WINDOWS).exited).code).toBe(0);
    expect(scoresIn(file)).toEqual([169]);
    expect((await launch(embeddedStorage(), ['restore', file], WINDOWS).exited).code).toBe(0);
  }, 240_000);
});

describe('where the native lock has no build', () => {
  const NO_LOCK = preloading('no-native-lock.js');

  it('says in one line that the embedded database cannot run, and what can', async () => {
    const { code, output } = await launch(embeddedStorage(), [], NO_LOCK).exited;
    expect(code).toBe(1);
    expect(output.trim().split('\n')).toEqual([expect.stringContaining('set DATABASE_URL')]);
  });

  onPostgres('on PostgreSQL', () => {
    it('serves', async () => {
      const { url } = await start(await newStorage(), [], NO_LOCK);
      expect((await fetch(`${url}/health`)).status).toBe(200);
    });
  });
});
