module.exports = {
  rootDir: '../..',
  roots: ['test/browser'],
  testRegex: '\\.browser-spec\\.ts$',
  transform: { '\\.ts$': 'ts-jest' },
  globalSetup: './test/support/global-setup.ts',
  globalTeardown: './test/support/global-teardown.ts',
  testTimeout: 300_000,
  maxWorkers: 1,
};
