export const ROWS = ['fours', 'fives', 'sixes', 'straight', 'house', 'choice', 'balut'] as const;
export type Row = (typeof ROWS)[number];

export const ROW_NAMES: Record<Row, string> = {
  fours: 'Fours',
  fives: 'Fives',
  sixes: 'Sixes',
  straight: 'Straight',
  house: 'House',
  choice: 'Choice',
  balut: 'Balut',
};

export function isRow(name: string): name is Row {
  return (ROWS as readonly string[]).includes(name);
}

export function byRow<Value>(valueOf: (row: Row) => Value): Record<Row, Value> {
  return Object.fromEntries(ROWS.map((row) => [row, valueOf(row)])) as Record<Row, Value>;
}
