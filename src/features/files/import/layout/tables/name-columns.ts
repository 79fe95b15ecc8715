import {
  columnFor,
  holdsFigures,
  infer,
  isFullOfText,
  isName,
  type Column,
  type Table,
  placeOf,
} from './table';

/** Finds the names where no heading says which they are, and first and last names in two columns. */
export function inferNames(table: Table): void {
  const { columns } = table;
  // "Last" can be last month's score.
  for (const column of columns.filter(
    ({ meaning }) => meaning === 'First name' || meaning === 'Last name',
  )) {
    if (holdsFigures(column)) infer(column, 'Not read');
  }
  const unknown = columns.filter((column) => column.meaning === null && isFullOfText(column));
  if (!columns.some(({ meaning }) => isName(meaning)) && unknown.length === 1) {
    infer(unknown[0], 'Player');
  }

  const [player, first, last] = (['Player', 'First name', 'Last name'] as const).map((meaning) =>
    columnFor(columns, meaning),
  );
  if (!player) return;
  const isWholeName = !isOfSingleWords(player) && !endsElsewhere(table, player, last);
  if (isWholeName || (first && last)) {
    for (const part of [first, last]) infer(part, 'Not read');
  } else if (first ?? last) {
    infer(player, last ? 'First name' : 'Last name');
  } else {
    inferSurnames(table, player, unknown);
  }
}

function isOfSingleWords({ contents }: Column): boolean {
  return contents.words * 2 > contents.texts;
}

/** "Mei Ling" beside "Chan" is a first name, where "Mei Chan" beside "Chan" is a whole one. */
function endsElsewhere({ body }: Table, player: Column, last?: Column): boolean {
  if (!last) return false;
  const pairs = body
    .map(({ cells }) => [cells[player.place], cells[last.place]].map((text) => text?.toLowerCase()))
    .filter(([name, surname]) => name && surname);
  return pairs.filter(([name, surname]) => !name!.includes(surname!)).length * 2 > pairs.length;
}

/** Without their surnames, Ann Lee and Ann Tan would be one player. */
function inferSurnames(table: Table, player: Column, unknown: Column[]): void {
  const beside = unknown.find(({ place }) => Math.abs(place - player.place) === 1);
  if (!beside || !isOfSingleWords(beside) || !isOfSingleWords(player)) return;
  // A heading that is merged over both columns stands in the first.
  if (!beside.heading && beside.place > player.place && !player.origin) {
    infer(player, 'First name');
    return infer(beside, 'Last name');
  }
  const seen = new Map<string, string>();
  for (const row of table.body) {
    const { cells } = row;
    const [name, other] = [cells[player.place], cells[beside.place]];
    if (!name || !other) continue;
    const earlier = seen.get(name) ?? other;
    seen.set(name, other);
    if (earlier === other) continue;
    const place = placeOf(table, row, beside);
    const cause = `"${place.column}" could be the last name, and it differs between the rows of one name.`;

    table.faults.push({
      ...place,
      reason: { code: 'columns-not-understood', cause },
    });
    return;
  }
}
