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

/** Goes through a long list in the same way. */
export function forEachInSlices<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Promise<void> {
  function* visitAll(): Generator<void, void> {
    for (const item of items) {
      visit(item);
      yield;
    }
  }
  return inSlices(visitAll());
}
