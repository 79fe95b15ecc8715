import { setImmediate as letOthersIn } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import { IsNull } from 'typeorm';
import { standardRuleSet } from '../../domain/rules/standard-rule-sets';
import type { Db } from '../../platform/database/database';
import type { Cell, Column, Table } from '../../platform/sheets/sheet';
import { NIL, NO_NUMBER } from '../imports/cells';
import { Player } from '../players/player.entity';
import { Season } from '../seasons/season.entity';
import { loadCountedCards } from '../tournaments/counted-cards';
import { tournamentLabels } from '../tournaments/labels';
import { ordersOf } from '../tournaments/results';
import { Tournament } from '../tournaments/tournament.entity';

const NIGHTS_AT_A_TIME = 20;

const yesOrNo = (flag: boolean): string => (flag ? 'yes' : 'no');
const columnsOf = (...headings: string[]): Column[] => headings.map((heading) => ({ heading }));

interface Roster {
  players: Player[];
  /** By id, as an import needs it to tell namesakes apart. */
  memberNos: Map<string, string | null>;
}

async function loadRoster(db: Db, clubId: string): Promise<Roster> {
  const players = await db.find(Player, {
    where: { clubId, mergedInto: IsNull() },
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
  return {
    title: 'Roster',
    columns: columnsOf('Name', 'Member No', 'Email', 'Guest'),
    rows: players.map(({ id, name, email, guest }) => [
      name,
      memberNos.get(id)!,
      email,
      yesOrNo(guest),
    ]),
  };
}

/** Every card that counts, in the form that the import reads. */
export async function resultsTable(db: Db, clubId: string, seasonId?: string): Promise<Table> {
  const { memberNos } = await loadRoster(db, clubId);
  const seasons = new Map((await db.findBy(Season, { clubId })).map(({ id, name }) => [id, name]));
  const all = await db.find(Tournament, {
    where: { clubId },
    order: { date: 'ASC', createdAt: 'ASC' },
  });
  const labels = tournamentLabels(all);
  const wanted = all.filter((tournament) => !seasonId || tournament.seasonId === seasonId);

  const rows: Cell[][] = [];
  for (const some of chunk(wanted, NIGHTS_AT_A_TIME)) {
    const cardsOf = await loadCountedCards(
      db,
      some.map(({ id }) => id),
    );
    for (const tournament of some) {
      const { id, date, rules, trophy } = tournament;
      const season = seasons.get(tournament.seasonId ?? '') ?? null;
      const shield = yesOrNo(Boolean(tournament.countsForShield && season && tournament.closedAt));
      const ruleSet = standardRuleSet(rules.id) ? rules.id : rules.name;
      const throwOffs = ordersOf(tournament, 'players');
      for (const { playerId, name, guest, team, game, games, score, points } of cardsOf.get(id)!) {
        const figures =
          games === 1 ? [game, score || NIL, null, null] : [null, null, games, score || NIL];
        const place = throwOffs.map((order) => order.indexOf(playerId) + 1).find(Boolean) ?? null;
        const who = [name, memberNos.get(playerId)!, yesOrNo(guest), team];
        rows.push([
          date,
          labels.get(id)!,
          ...who,
          ...figures,
          points,
          place,
          ruleSet,
          season,
          trophy,
          shield,
        ]);
      }
    }
    await letOthersIn();
  }
  const columns = [
    { heading: 'Date', kind: 'date' } as const,
    ...columnsOf(
      'Tournament',
      'Player',
      'Member No',
      'Guest',
      'Team',
      'Game',
      'Score',
      'Games',
      'Total',
    ),
    ...columnsOf('Points', 'Throw-off', 'Rule Set', 'Season', 'Trophy', 'Shield'),
  ];
  return { title: 'Results', columns, rows };
}
