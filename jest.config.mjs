import { join, sep } from 'node:path';
import { escapeRegExp } from 'es-toolkit';

const folder = (path) => escapeRegExp(join(import.meta.dirname, path) + sep);

export default {
  roots: ['src', 'test'],
  testRegex: '\\.(e2e-)?spec\\.ts$',
  testEnvironment: './test/support/jest/environment.mjs',
  // The first pattern that matches a file decides.
  transform: {
    [`\\.spec\\.ts$|^${folder('src/domain')}`]: 'ts-jest',
    [`^${folder('src')}|^${folder('migrations')}`]: './test/support/jest/use-build.mjs',
    '\\.ts$': 'ts-jest',
  },
  globalSetup: './test/support/jest/global-setup.ts',
  globalTeardown: './test/support/jest/global-teardown.ts',
  // A global is slow to reach from Jest's sandbox, and the draw reaches these millions of times.
  sandboxInjectedGlobals: ['Math', 'Number'],
  testTimeout: 120_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1500MB',
};
