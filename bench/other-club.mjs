// How long one club's heavy request keeps another club waiting.
import { setTimeout as sleep } from 'node:timers/promises';
import { newClub, newTournament } from './club-data.mjs';
import { millisecondsOf } from './figures.mjs';

const PAUSE_MS = 50;

/** A write, a read that the write has outdated, and a small file, over and over. */
export async function requestsOfAnotherClub(server) {
  const club = await newClub(server);
  const night = await newTournament(server, club, 8, 1);
  function* requests() {
    for (let count = 0; ; count++) {
      yield () => server.drain('PATCH', night.path, { name: `Night ${count}` });
      yield () => server.drain('GET', `${night.path}/standings`);
      yield () => server.drain('GET', `${night.path}/standings.csv`);
    }
  }
  return requests();
}

/** Gives the work's answer and time, and the longest that one of the other requests took meanwhile. */
export async function timeBeside(otherRequests, work) {
  let answer, ms;
  let wait = 0;
  const working = millisecondsOf(async () => (answer = await work())).then((taken) => (ms = taken));
  while (ms === undefined) {
    wait = Math.max(wait, await millisecondsOf(otherRequests.next().value));
    await Promise.race([sleep(PAUSE_MS), working]);
  }
  return { answer, ms, wait };
}
