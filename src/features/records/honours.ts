import { setImmediate as letOthersIn } from 'node:timers/promises';
import { groupBy } from 'es-toolkit';
import { IsNull, Not } from 'typeorm';
import { rankShield } from '../../domain/ranking/shield';
import type { Db } from '../../platform/database/database';
import { nameKey } from '../players/name-keys';
import { Season } from '../seasons/season.entity';
import { loadCountedNights } from '../standings/shield-standings';
import { loadResultsOf } from '../tournaments/results';
import { Tournament } from '../tournaments/tournament.entity';
import type { HonoursDto, ShieldYearDto, TrophyDto } from './records.dto';

const yearOf = (date: string): number => Number(date.slice(0, 4));
const isFirst = ({ rank }: { rank: number | null }): boolean => rank === 1;

export async function loadHonours(db: Db, clubId: string, today: string): Promise<HonoursDto> {
  return {
    shields: await loadShields(db, clubId, today),
    trophies: await loadTrophies(db, clubId),
  };
}

async function loadShields(db: Db, clubId: string, today: string): Promise<ShieldYearDto[]> {
  const seasons = await db.find(Season, {
    where: { clubId },
    order: { endsOn: 'DESC', id: 'ASC' },
  });
  const { nights, names } = await loadCountedNights(
    db,
    seasons.map(({ id }) => id),
  );
  const nightsOf = groupBy(nights, ({ tournament }) => tournament.seasonId!);

  const shields: ShieldYearDto[] = [];
  for (const { id, name, endsOn, shield } of seasons) {
    await letOthersIn();
    const leaders = rankShield(shield, nightsOf[id] ?? []).filter(isFirst);
    const winners = leaders.map(({ playerId }) => ({ playerId, name: names.get(playerId)! }));
    if (winners.length === 0) continue;
    shields.push({
      year: yearOf(endsOn),
      seasonId: id,
      season: name,
      decided: endsOn < today,
      winners,
    });
  }
  return shields;
}

async function loadTrophies(db: Db, clubId: string): Promise<TrophyDto[]> {
  const tournaments = await db.find(Tournament, {
    where: { clubId, trophy: Not(IsNull()), closedAt: Not(IsNull()) },
    order: { date: 'DESC', id: 'ASC' },
  });
  const results = await loadResultsOf(db, tournaments);
  const trophies = new Map<string, TrophyDto>();
  for (const [index, { id, date, trophy }] of tournaments.entries()) {
    const { cards, players, teams } = results[index]!;
    if (cards.length === 0) continue;
    const key = nameKey(trophy!);
    if (!trophies.has(key)) trophies.set(key, { trophy: trophy!, years: [] });
    trophies.get(key)!.years.push({
      year: yearOf(date),
      date,
      tournamentId: id,
      winners: players.filter(isFirst).map(({ playerId }) => {
        return { playerId, name: cards.find((card) => card.playerId === playerId)!.name };
      }),
      teams: teams.filter(isFirst).map(({ team }) => team),
    });
  }
  return [...trophies.values()].sort((a, b) => a.trophy.localeCompare(b.trophy, 'en'));
}
