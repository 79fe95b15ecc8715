// Installs and builds whatever is missing or out of date, so that a fresh clone needs one command.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'migrations', 'package.json', 'tsconfig.json', 'nest-cli.json'];

function changedAt(path) {
  const stat = statSync(path);
  if (!stat.isDirectory()) return stat.mtimeMs;
  return Math.max(stat.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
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
if (isStale('dist/src/main.js', SOURCES)) run('Building...', 'npm run --silent build');
