import { createRequire } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';

/**
 * Jest loads every module anew for each test file, which for the server takes seconds.
 * `requireOnce` is Node's own `require`: what it loads stays, compiled, for the worker's next file.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.requireOnce = createRequire(import.meta.url);
  }
}
