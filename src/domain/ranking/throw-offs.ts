import { xor } from 'es-toolkit';

/** Everyone who was level on one result, best first: players' ids, or teams' names. */
export type ThrowOffOrder = readonly string[];

/** Whether a throw-off names just those of one level group. */
export function settles(order: ThrowOffOrder, level: readonly string[]): boolean {
  return order.length > 1 && order.length === level.length && xor(order, level).length === 0;
}

/** Splits each level group that a throw-off settles. */
export function afterThrowOffs<Row>(
  groups: readonly Row[][],
  keyOf: (row: Row) => string,
  throwOffs: readonly ThrowOffOrder[],
): Row[][] {
  return groups.flatMap((group) => {
    const order = throwOffs.find((each) => settles(each, group.map(keyOf)));
    return order ? order.map((key) => group.filter((row) => keyOf(row) === key)) : [group];
  });
}
