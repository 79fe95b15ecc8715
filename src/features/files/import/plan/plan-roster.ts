import { xor } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import * as is from '../../../../platform/http/fields';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import { inUse, loadCategories } from '../../../clubs/club-categories';
import type { FilledField } from '../../../players/imported-players';
import { memberNoKey, nameKey } from '../../../players/name-keys';
import type { Player } from '../../../players/player.entity';
import { memberNo as memberNoKind } from '../../../players/players.dto';
import type { ChoicesDto } from '../choices.dto';
import type { ImportQueryDto } from '../imports.dto';
import { Cells, NO_NUMBER } from '../read/cells';
import type { Faults } from '../read/faults';
import type { Line } from '../layout/line';

import { matchNames } from './names/match-names';
import { NO_RESULTS, type Plan } from './plan';
import { RosterCategories } from './roster-categories';

interface RosterRow {
  line: Line;
  name: string;
  memberNo: string | null;
  email: string | null;
  guest?: boolean;
  left?: boolean;
  categories: string;
}

export async function planRoster(
  db: Db,
  clubId: string,
  lines: Line[],
  query: ImportQueryDto,
  choices: ChoicesDto,
  faults: Faults,
): Promise<Plan> {
  const rows: RosterRow[] = [];
  await forEachInSlices(lines, (line) => rows.push(...readRow(new Cells(line, faults))));

  const settled = { choices: choices.names, byDefault: query.doubtfulNames };
  const { playerOf, ...aboutPlayers } = await matchNames(db, clubId, rows, settled, faults);
  const added = new Set(aboutPlayers.newPlayers);
  const updated = new Map(aboutPlayers.updatedPlayers.map((each) => [each.player, each.fields]));
  const rowOf = new Map<string, RosterRow>();
  const notes: string[] = [];
  const categories = new RosterCategories(inUse(await loadCategories(db, clubId)));
  await forEachInSlices(playerOf, ([row, player]) => {
    // Under two names, one player's rows add up.
    const key = `${player.id} ${nameKey(row.name)}`;
    const twin = rowOf.get(key);
    if (twin) {
      const detail = `${row.name} is in row ${twin.line.number} too. A namesake needs a Member No of their own.`;
      return faults.at(row.line, 'Player', detail);
    }
    rowOf.set(key, row);
    if (player.anonymised && nameKey(row.name) !== player.nameKey) {
      notes.push(`Row ${row.line.number} is left out: it is ${player.name}, who was anonymised.`);
    }
    const fields = player.anonymised ? [] : fillIn(player, row, faults);
    if (!player.anonymised) categories.add(player, row.categories);
    if ((fields.length === 0 && !categories.added.has(player.id)) || added.has(player)) return;
    // A mark that two rows set back and forth is as it was.
    updated.set(player, xor(updated.get(player) ?? [], fields));
  });
  return {
    ...NO_RESULTS,
    ...aboutPlayers,
    updatedPlayers: [...updated].map(([player, fields]) => ({ player, fields })),
    namesUsed: aboutPlayers.namesUsed.filter(({ isAdded }) => isAdded),
    alreadyStored: [...playerOf.values()].filter((each) => !added.has(each) && !updated.has(each))
      .length,
    idleRows: lines.length - rows.length,
    addedCategories: categories.added,
    notes: [...notes, ...categories.notes],
  };
}

function readRow(cells: Cells): RosterRow[] {
  const name = cells.text('Player');
  const memberNo = cells.text('Member No', memberNoKind)?.replace(/^(\d+)[.,]0$/, '$1') ?? null;
  const email = cells.text('Email', is.email);
  const guest = cells.flag('Guest') ?? undefined;
  const left = cells.hasLeft() ?? undefined;
  const categories = cells.text('Categories', is.text(1000)) ?? '';
  if (!cells.raw('Player') && (memberNo || email)) cells.fault('Player', 'The name is missing.');
  return name && !cells.isFaulty
    ? [{ line: cells.line, name, memberNo, email, guest, left, categories }]
    : [];
}

/** What the club lacks is filled in. What it has is never overwritten by an older file. */
function fillIn(player: Player, row: RosterRow, faults: Faults): FilledField[] {
  const fields: FilledField[] = [];
  const hasNumber = row.memberNo && memberNoKey(row.memberNo) !== NO_NUMBER;
  if (hasNumber && !player.memberNo) {
    player.memberNo = row.memberNo;
    fields.push('memberNo');
  }
  if (row.email && !player.email) {
    player.email = row.email;
    fields.push('email');
  } else if (row.email && row.email !== player.email) {
    faults.at(
      row.line,
      'Email',
      `The club has ${player.email} for ${player.name}, not ${row.email}.`,
    );
  }
  for (const mark of ['guest', 'left'] as const) {
    if (row[mark] === undefined || row[mark] === player[mark]) continue;
    player[mark] = row[mark];
    fields.push(mark);
  }
  return fields;
}
