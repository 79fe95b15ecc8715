import { groupBy, range } from 'es-toolkit';
import { Any, In, MoreThan } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { loadVersion } from '../../../clubs/club-store';
import { actionsAbout } from '../../../clubs/log/actions';
import { LogEntry } from '../../../clubs/log/log-entry.entity';
import type { ClubAccess } from '../../../identity/access/club-access';
import { Credential } from '../../../identity/credentials/credential.entity';
import { publishPlayers, savePlayerDetails } from '../../../players/imported-players';
import { insertImportedPastWinners } from '../../../results/past-winners/imported-past-winners';
import { insertImportedCards } from '../../../scoring/cards/imported-cards';
import { voidUnplayedPads } from '../../../scoring/writes/unplayed-pads';
import { insertImportedSeasons } from '../../../seasons/imported-seasons';
import { insertImportedVariations } from '../../../seasons/rule-sets/imported-variations';
import {
  insertImportedEntries,
  publishTournaments,
  saveFilledTournaments,
} from '../../../tournaments/bulk/imported-tournaments';
import { windDownTableLinks } from '../../../tournaments/table-links/link-lifetimes';
import { Import, type FilledPlayer, type FilledTournament, type Replaced } from '../import.entity';
import { cardsIn, entriesIn, type Plan } from '../plan/plan';
import { addCategories } from './imported-categories';
import { replaceIn } from './replacing';

/** Changes that can make a plan wrong, wherever in the club they were made. */
const UNSETTLING = actionsAbout(
  'player',
  'category',
  'season',
  'tournament',
  'rule-set',
  'past-winner',
  'import',
  'teams',
);

export function hasChangedSince(
  db: Db,
  clubId: string,
  version: number,
  consulted: string[],
): Promise<boolean> {
  const since = { clubId, version: MoreThan(version) };
  return db.existsBy(LogEntry, [
    { ...since, action: In(UNSETTLING) },
    { ...since, tournamentId: Any(consulted) },
  ]);
}

/** Brings a staged import into its club, and makes its changes to what was there before. */
export async function publish(
  db: Db,
  access: ClubAccess,
  { id, clubId }: Import,
  plan: Plan,
): Promise<boolean> {
  const { affected } = await db.update(Import, { id, state: 'staging' }, { state: 'stored' });
  if (!affected) return false;

  await publishPlayers(db, id, clubId);
  await insertImportedSeasons(db, id, plan.newSeasons);
  await insertImportedVariations(db, plan.newVariations ?? []);
  await insertImportedPastWinners(db, id, plan.pastWinners ?? []);
  const made = plan.tournaments.filter(({ outcome }) => outcome === 'made');
  await publishTournaments(
    db,
    made.map(({ tournament }) => tournament),
  );
  await voidLineUps(db, access, plan);
  const undoing = {
    players: await fillPlayers(db, plan),
    categories: await addCategories(db, clubId, plan),
    tournaments: await fillTournaments(db, id, plan),
    names: plan.namesUsed.map(({ player, fingerprint, isAdded }) => ({
      id: player.id,
      fingerprint,
      isAdded,
    })),
    seasonIds: plan.newSeasons.map((season) => season.id),
    variationIds: plan.newVariations?.map((variation) => variation.id),
  };
  // The version that the log is about to give this change.
  const version = (await loadVersion(db, clubId)) + 1;
  await db.update(Import, id, { version, undoing });
  return true;
}

/** Pads with no turn give way: all of a tournament that is filled or corrected, or else those that a new card needs. */
async function voidLineUps(db: Db, access: ClubAccess, { tournaments }: Plan): Promise<void> {
  const reason = 'The results were imported.';
  for (const { tournament, outcome, cards } of tournaments) {
    const tournamentId = tournament.id;
    if (outcome === 'filled' || outcome === 'corrected')
      await voidUnplayedPads(db, access, { tournamentId }, reason);
    if (outcome !== 'extended') continue;
    for (const alike of Object.values(groupBy(cards, ({ game, games }) => `${game} ${games}`))) {
      const { game, games } = alike[0]!;
      const playerIds = alike.map(({ playerId }) => playerId);
      const which = { tournamentId, games: range(game, game + games), playerIds };
      await voidUnplayedPads(db, access, which, reason);
    }
  }
}

async function fillPlayers(db: Db, { updatedPlayers }: Plan): Promise<FilledPlayer[]> {
  await savePlayerDetails(
    db,
    updatedPlayers.map(({ player }) => player),
  );
  return updatedPlayers.map(({ player: { id, guest, left }, fields }) => ({
    id,
    fields,
    guest,
    left,
  }));
}

async function fillTournaments(db: Db, importId: string, plan: Plan): Promise<FilledTournament[]> {
  const plannedTournaments = plan.tournaments.filter(({ before }) => before);
  const tournaments = plannedTournaments.map(({ tournament }) => tournament);
  const ids = tournaments.map(({ id }) => id);
  const replaced = new Map<string, Replaced | undefined>();
  for (const planned of plannedTournaments) {
    replaced.set(planned.tournament.id, await replaceIn(db, planned, planned.before!));
  }
  await insertImportedEntries(db, importId, entriesIn(plannedTournaments));
  await insertImportedCards(db, importId, cardsIn(plannedTournaments));
  await saveFilledTournaments(db, tournaments);

  const links = await db.findBy(Credential, { tournamentId: In(ids) });
  const filled: FilledTournament[] = [];
  for (const { tournament, before } of plannedTournaments) {
    const { id, seasonId, closedAt } = tournament;
    const own = links.filter(({ tournamentId }) => tournamentId === id);
    if (closedAt && own.length > 0) await windDownTableLinks(db, id, closedAt);
    filled.push({
      id,
      games: before!.games,
      wasOpen: !before!.closedAt,
      joinedSeasonId: before!.seasonId ? null : seasonId,
      endedLinkIds: own.filter(({ readOnly }) => readOnly).map((link) => link.id),
      wasRenamed: tournament.name !== before!.name,
      replaced: replaced.get(id),
    });
  }
  return filled;
}
