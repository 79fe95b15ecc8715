import type { Db } from '../../../../platform/database/database';
import * as is from '../../../../platform/http/fields';
import { forEachInSlices } from '../../../../platform/threads/in-slices';
import type { FilledField } from '../../../players/imported-players';
import { memberNoKey } from '../../../players/name-keys';
import type { Player } from '../../../players/player.entity';
import { memberNo as memberNoKind } from '../../../players/players.dto';
import type { ChoicesDto } from '../choices.dto';
import type { ImportQueryDto } from '../imports.dto';
import { Cells, NO_NUMBER } from '../read/cells';
import type { Faults } from '../read/faults';
import type { Line } from '../read/headings';
import type { Layout } from '../read/lines';
import type { Plan } from './plan';
import { RosterIndex, surestFirst } from './roster-index';
import { similarNames } from './similar-names';

export const ROSTER_LAYOUT: Layout = {
  columns: ['Player', 'Member No', 'Email', 'Guest'],
  isHeader: (header) => header.has('Player'),
  mayHoldData: () => true,
  needs: 'Name, and if you like Member No, Email and Guest',
};

interface RosterRow {
  line: Line;
  name: string;
  memberNo: string | null;
  email: string | null;
  guest?: boolean;
}

export async function planRoster(
  db: Db,
  clubId: string,
  lines: Line[],
  _query: ImportQueryDto,
  _choices: ChoicesDto,
  faults: Faults,
): Promise<Plan> {
  const roster = await RosterIndex.load(db, clubId);
  const rows: RosterRow[] = [];
  await forEachInSlices(lines, (line) => rows.push(...readRow(new Cells(line, faults))));

  const known = new Set(roster.known);
  const rowOf = new Map<Player, RosterRow>();
  const updatedPlayers: Plan['updatedPlayers'] = [];
  await forEachInSlices(surestFirst(rows), (row) => {
    const match = roster.match(row);
    if ('fault' in match) return faults.at(row.line, match.column, match.fault);
    const { player } = match;
    const twin = rowOf.get(player);
    if (twin) {
      const detail = `${row.name} is in row ${twin.line.number} too. A namesake needs a Member No of their own.`;
      return faults.at(row.line, 'Player', detail);
    }
    rowOf.set(player, row);
    const fields = known.has(player) && !player.anonymised ? fillIn(player, row, faults) : [];
    if (fields.length > 0) updatedPlayers.push({ player, fields });
  });
  return {
    names: [],
    neededSeasons: [],
    similarNames: await similarNames(roster.added, roster.known),
    knownPlayers: roster.known,
    newPlayers: roster.added,
    updatedPlayers,
    tournaments: [],
    consulted: [],
    alreadyStored: rows.length - roster.added.length - updatedPlayers.length,
    idleRows: lines.length - rows.length,
  };
}

function readRow(cells: Cells): RosterRow[] {
  const name = cells.text('Player');
  const memberNo = cells.text('Member No', memberNoKind)?.replace(/^(\d+)[.,]0$/, '$1') ?? null;
  const email = cells.text('Email', is.email);
  const guest = cells.flag('Guest') ?? undefined;
  if (!cells.raw('Player') && (memberNo || email)) cells.fault('Player', 'The name is missing.');
  return name && !cells.isFaulty ? [{ line: cells.line, name, memberNo, email, guest }] : [];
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
  if (row.guest !== undefined && row.guest !== player.guest) {
    player.guest = row.guest;
    fields.push('guest');
  }
  return fields;
}
