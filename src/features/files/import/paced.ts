import { setImmediate as letOthersIn } from 'node:timers/promises';

const MS_BETWEEN_PAUSES = 15;

/** Goes through a long list, and lets other requests in on the way. */
export async function paced<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Promise<void> {
  let pausedAt = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - pausedAt < MS_BETWEEN_PAUSES) continue;
    await letOthersIn();
    pausedAt = performance.now();
  }
}
