import type { Db } from '../../../platform/database/database';
import type { Column, Table } from '../../../platform/sheets/sheet';
import { inUse, loadCategories } from '../../clubs/club-categories';
import { visibleIn } from '../../players/player-store';
import { Player } from '../../players/player.entity';
import { NO_NUMBER } from '../import/read/cells';

export const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');
export const columnsOf = (...headings: string[]): Column[] =>
  headings.map((heading) => ({ heading }));

interface Roster {
  players: Player[];
  /** By id, as an import needs it to tell namesakes apart. */
  memberNos: Map<string, string | null>;
}

export async function loadRoster(db: Db, clubId: string): Promise<Roster> {
  const players = await db.find(Player, {
    select: {
      id: true,
      name: true,
      nameKey: true,
      memberNo: true,
      email: true,
      guest: true,
      left: true,
      categoryIds: true,
    },
    where: visibleIn(clubId),
    order: { searchKey: 'ASC' },
  });
  const numberedNames = new Set(
    players.filter(({ memberNo }) => memberNo).map(({ nameKey }) => nameKey),
  );
  const memberNos = players.map(({ id, memberNo, nameKey }): [string, string | null] => [
    id,
    memberNo ?? (numberedNames.has(nameKey) ? NO_NUMBER : null),
  ]);
  return { players, memberNos: new Map(memberNos) };
}

export async function rosterTable(db: Db, clubId: string): Promise<Table> {
  const { players, memberNos } = await loadRoster(db, clubId);
  const categories = inUse(await loadCategories(db, clubId));
  const namesOf = (ids: string[]): string | null =>
    categories.flatMap(({ id, name }) => (ids.includes(id) ? name : [])).join(', ') || null;
  const hasAny = categories.length > 0;
  return {
    title: 'Roster',
    columns: columnsOf(
      'Name',
      'Member No',
      'Email',
      'Guest',
      'Left',
      ...(hasAny ? ['Categories'] : []),
    ),
    rows: players.map(({ id, name, email, guest, left, categoryIds }) => [
      name,
      memberNos.get(id)!,
      email,
      yesOrNo(guest),
      yesOrNo(left),
      ...(hasAny ? [namesOf(categoryIds)] : []),
    ]),
  };
}
