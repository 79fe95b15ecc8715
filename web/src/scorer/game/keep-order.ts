import { intersection, union } from 'es-toolkit';

/** Those who are seated now, in the order that the scorer gave them. Newcomers go last. */
export function keepOrder(order: string[], seated: string[]): string[] {
  return union(intersection(order, seated), seated);
}
