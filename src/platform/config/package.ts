import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';

// The package refers to itself by name, which finds its root from the source and the build alike.
const MANIFEST = require.resolve('balut-club/package.json');

export const PACKAGE_ROOT = dirname(MANIFEST);
export const VERSION = (JSON.parse(readFileSync(MANIFEST, 'utf8')) as { version: string }).version;
