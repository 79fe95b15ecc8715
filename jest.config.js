module.exports = {
  roots: ['src', 'test'],
  testRegex: '\\.(e2e-)?spec\\.ts$',
  transform: { '\\.ts$': 'ts-jest' },
  globalSetup: './test/support/global-setup.ts',
  globalTeardown: './test/support/global-teardown.ts',
  // A global is slow to reach from Jest's sandbox, and the draw reaches these millions of times.
  sandboxInjectedGlobals: ['Math', 'Number'],
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1500MB',
};
