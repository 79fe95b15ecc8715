import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

/** Runs long work on the server's thread, and answers others at its pauses. */
export async function inSlices<Outcome>(work: Iterator<unknown, Outcome>): Promise<Outcome> {
  let sliceBegan = performance.now();
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() - sliceBegan < SLICE_MS) continue;
    await setImmediate();
    sliceBegan = performance.now();
  }
}
