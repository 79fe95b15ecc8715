import { clamp } from 'es-toolkit';
import type { KeyboardEvent } from 'react';

const STEPS: Partial<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const STOP = '[tabindex="-1"]';

/** The grid is one stop for Tab. Within it the arrows move, and Enter opens a cell. */
export function moveInGrid(event: KeyboardEvent<HTMLElement>): void {
  const target = event.target as HTMLElement;
  if (target.matches('input')) return;
  if (event.key === 'Enter' && target.matches('td')) {
    event.preventDefault();
    target.click();
  }
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();

  const rows = [...event.currentTarget.querySelectorAll('tr')].filter((row) =>
    row.querySelector(STOP),
  );
  const from = target.closest<HTMLTableCellElement>('td, th');
  const [down, across] = step;
  const rowIndex = from ? rows.indexOf(from.closest('tr')!) + down : 0;
  const cells = rows[clamp(rowIndex, 0, rows.length - 1)]?.cells;
  const cell = cells?.[clamp(from ? from.cellIndex + across : 1, 0, cells.length - 1)];
  (cell?.querySelector<HTMLElement>(STOP) ?? cell)?.focus();
}
