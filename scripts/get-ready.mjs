// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SERVER_SOURCES = ['src', 'migrations', 'package.json', 'tsconfig.json', 'nest-cli.json'];

function changedAt(path) {
  const stat = statSync(path);
  // The web app's API types are made from the build, so they cannot be what makes it stale.
  if (!stat.isDirectory()) return path.endsWith('schema.d.ts') ? 0 : stat.mtimeMs;
  return Math.max(0, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

function isStale(product, sources) {
  return !existsSync(product) || sources.some((source) => changedAt(source) > changedAt(product));
}

function run(news, command) {
  console.log(news);
  execSync(command, { stdio: 'inherit' });
}

if (isStale('node_modules/.package-lock.json', ['package-lock.json'])) {
  run('Installing...', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
if (isStale('dist/web/index.html', SERVER_SOURCES)) run('Building...', 'npm run --silent build');
else if (isStale('dist/web/index.html', ['web'])) run('Building...', 'npm run --silent build:web');
