import quick from '../../jest.config.mjs';

export default {
  ...quick,
  rootDir: '../..',
  roots: ['test/browser'],
  testRegex: '\\.browser-spec\\.ts$',
  testTimeout: 300_000,
  maxWorkers: 1,
};
