module.exports = {
  rootDir: '../..',
  roots: ['test/browser'],
  testRegex: '\\.browser-spec\\.ts$',
  transform: { '\\.ts$': 'ts-jest' },
  globalSetup: './test/support/jest/global-setup.ts',
  globalTeardown: './test/support/jest/global-teardown.ts',
  testTimeout: 300_000,
  maxWorkers: 1,
};
