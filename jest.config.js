module.exports = {
  roots: ['src', 'test'],
  testRegex: '\\.(e2e-)?spec\\.ts$',
  transform: { '\\.ts$': 'ts-jest' },
  globalSetup: './test/support/global-setup.ts',
  globalTeardown: './test/support/global-teardown.ts',
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1500MB',
};
