import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { launch } from './process';
import { scratchPath } from './storage';

export const run = (storage, ...args) => launch(storage, args).exited;

/** Node's arguments for loading one of this folder's scripts into a server. */
export const preloading = (script) => ['--require', join(__dirname, script)];

export function saved(bytes) {
  const file = scratchPath('.balut');
  writeFileSync(file, bytes);
  return file;
}

/** A backup's rows, by table. */
export function tablesOf(file) {
  const [, ...lines] = String(gunzipSync(readFileSync(file))).split('\n');
  const tables = {};
  let rows;
  for (const line of lines) {
    if (line.startsWith('table ')) rows = tables[line.slice('table '.length)] = [];
    else if (line.startsWith('{')) rows.push(JSON.parse(line));
  }
  return tables;
}

/** A backup's lines but its header, in no table's order. */
export const rowsOf = (file) =>
  String(gunzipSync(readFileSync(file)))
    .split('\n')
    .slice(1)
    .sort();

export const scoresIn = (file) =>
  tablesOf(file)
    .cards.map(({ score }) => score)
    .sort((a, b) => a - b);

/** The paths of a data folder's own backups, from the oldest to the newest by their files' times. */
export function keptBackups({ DATA_DIR }) {
  const folder = join(DATA_DIR, 'backups');
  return (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((name) => name.endsWith('.balut'))
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs);
}

/** Does the work, and waits until the data folder has a newer backup than it had before. */
export async function untilBackedUp(storage, work) {
  const before = keptBackups(storage).at(-1);
  const outcome = await work();
  while (keptBackups(storage).at(-1) === before) await sleep(20);
  return outcome;
}

/** Waits until the data folder's newest backup holds just these scores. */
export async function untilKept(storage, scores) {
  const newest = () => keptBackups(storage).at(-1);
  while (!newest() || scoresIn(newest()).join() !== scores.join()) await sleep(20);
}
