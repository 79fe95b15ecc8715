import { setImmediate as letOthersIn } from 'node:timers/promises';

const ITEMS_BETWEEN_PAUSES = 2000;

/** Goes through a long list, and lets other requests in on the way. */
export async function paced<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => void,
): Promise<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % ITEMS_BETWEEN_PAUSES === 0) await letOthersIn();
  }
}
