import { rmSync } from 'node:fs';

export default function globalTeardown() {
  rmSync(process.env.TEST_FOLDER, { recursive: true, force: true });
}
