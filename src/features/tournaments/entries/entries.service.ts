import { Injectable } from '@nestjs/common';
import { Database, type Db } from '../../../platform/database/database';
import { mapPage, paginateLoaded } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { Problem, refuseIfAny, type RequestFault } from '../../../platform/http/problem';
import { loadCategories, refuseOtherCategories } from '../../clubs/club-categories';
import { inTournament, type Change, type Outcome } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import { applyEdit } from '../../clubs/writes/edits';
import type { ClubAccess } from '../../identity/access/club-access';
import { may } from '../../identity/access/roles';
import { inOrderOf } from '../../players/categories/category-changes';
import { addPlayer } from '../../players/players.service';
import { PadChanges } from '../play/pad-changes.port';
import { selectCardsOfEntry } from '../play/play.queries';
import { removeEntry } from '../removed-entries/removed-entries';
import { restoreGuest } from '../sign-ups/sign-up-store';
import { loadOpenTournament, loadTournament } from '../tournament-store';
import type { Tournament } from '../tournament.entity';
import { enterPlayers } from './enter-players';
import { entrantOf, loadEntrants, NOT_ENTERED, playsIn, toEntryDto } from './entrants';
import type { EditEntryDto, EntryDto, EntryPageDto, NewcomerDto, NewEntryDto } from './entries.dto';
import type { Entrant } from './entries.queries';
import { Entry, type EntryKey } from './entry.entity';
import { Spellings } from './sides';

@Injectable()
export class EntriesService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly pads: PadChanges,
  ) {}

  enter(access: ClubAccess, tournamentId: string, asked: NewEntryDto[]): Promise<EntryPageDto> {
    const setsSides = asked.some(({ team, club }) => team !== undefined || club !== undefined);
    if (setsSides && !may(access.role, 'run-tournament'))
      throw Problem.forbidden(
        "Only a secretary or this night's organiser may give a team or a club.",
      );
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      const playerIds = await enterPlayers(db, tournament, asked);
      const askedIds = new Set(asked.map((entry) => entry.playerId));
      const entrants = await loadEntrants(db, tournamentId);
      const items = entrants.filter(({ playerId }) => askedIds.has(playerId));
      const change: Change = {
        action: 'entry.created',
        ...inTournament(tournament),
        who: 'players',
        playerIds,
      };
      return {
        answer: { items: items.map((entrant) => toEntryDto(entrant, access)), next: null },
        change: playerIds.length > 0 ? change : null,
      };
    });
  }

  enterNewcomer(
    access: ClubAccess,
    tournamentId: string,
    newcomer: NewcomerDto,
  ): Promise<EntryDto> {
    const { fromGame, ...fields } = newcomer;
    return this.writes.run(access, async (db) => {
      if (fields.email && !may(access.role, 'run'))
        throw Problem.forbidden("Only a secretary may give a player's email.");
      const tournament = await loadOpenTournament(db, tournamentId);
      const { id: playerId } = await addPlayer(db, access.club.id, fields);
      const playerIds = await enterPlayers(db, tournament, [{ playerId, fromGame }]);
      return {
        answer: toEntryDto(entrantOf(await loadEntrants(db, tournamentId), playerId), access),
        change: {
          action: 'entry.created',
          ...inTournament(tournament),
          who: 'newcomer',
          playerIds,
        },
      };
    });
  }

  async list(access: ClubAccess, tournamentId: string, query: PageQueryDto): Promise<EntryPageDto> {
    const page = paginateLoaded(await loadEntrants(this.database.db, tournamentId), query);
    return mapPage(page, (entrant) => toEntryDto(entrant, access));
  }

  async read(access: ClubAccess, { tournamentId, playerId }: EntryKey): Promise<EntryDto> {
    return toEntryDto(
      entrantOf(await loadEntrants(this.database.db, tournamentId), playerId),
      access,
    );
  }

  edit(access: ClubAccess, key: EntryKey, edit: EditEntryDto): Promise<EntryDto> {
    return this.writes.run(access, (db) => this.editWithin(db, access, key, edit));
  }

  /** `db` holds the club's lock. */
  async editWithin(
    db: Db,
    access: ClubAccess,
    key: EntryKey,
    edit: EditEntryDto,
  ): Promise<Outcome<EntryDto>> {
    const { tournamentId, playerId } = key;
    const tournament = await loadTournament(db, tournamentId);
    const entrants = await loadEntrants(db, tournamentId);
    const entrant = entrantOf(entrants, playerId);
    refuseIfAny(apartFaults(entrants, playerId, edit.apartFrom ?? []));
    const spellings = new Spellings(entrants.filter((other) => other !== entrant));
    const categoryIds = edit.categoryIds && inOrderOf(entrant.categoryIds, edit.categoryIds);
    const details = applyEdit<Entrant>(entrant, { ...spellings.respell(edit), categoryIds });
    if (details?.categoryIds) {
      refuseOtherCategories(entrant.categoryIds, await loadCategories(db, tournament.clubId));
    }
    if (details?.fromGame || details?.lastGame) {
      const games = await gamesOutside(db, tournament, entrant);
      const which = { tournamentId, games, playerIds: [playerId] };
      await this.pads.voidUnplayed(db, access, which, 'One of its players left the game.');
      await checkGames(db, tournament, entrant);
    }

    const { name, memberNo, hasNamesake, ...columns } = entrant;
    await db.update(Entry, key, columns);

    const about = { ...inTournament(tournament), playerIds: [playerId] };
    return {
      answer: toEntryDto(entrant, access),
      change: details && { action: 'entry.edited', ...about, details },
    };
  }

  remove(access: ClubAccess, key: EntryKey): Promise<void> {
    const { tournamentId, playerId } = key;
    return this.writes.run(access, async (db) => {
      const tournament = await loadOpenTournament(db, tournamentId);
      const entrant = entrantOf(await loadEntrants(db, tournamentId), playerId);
      await this.removeWithin(db, access, tournament, entrant);

      return {
        answer: undefined,
        change: {
          action: 'entry.deleted',
          ...inTournament(tournament),
          who: 'player',
          playerIds: [playerId],
        },
      };
    });
  }

  /** `db` holds the club's lock. */
  async removeWithin(
    db: Db,
    access: ClubAccess,
    { id: tournamentId }: Tournament,
    { playerId, name }: Entrant,
  ): Promise<void> {
    const key = { tournamentId, playerId };
    const which = { tournamentId, playerIds: [playerId] };
    await this.pads.voidUnplayed(db, access, which, 'One of its players was removed.');
    const [card] = await selectCardsOfEntry(db, key);
    if (card) {
      const detail = card.padId
        ? `${name} is on a pad. Withdraw them under Edit, or void the pad.`
        : `${name} has an imported result. Correct it to 0 first, under Imported results.`;
      throw Problem.conflict('has-results', detail);
    }
    await removeEntry(db, await db.findOneByOrFail(Entry, key));
    await restoreGuest(db, key);
  }
}

function apartFaults(entrants: Entrant[], playerId: string, apartFrom: string[]): RequestFault[] {
  return apartFrom.flatMap((other, index) => {
    const path = ['apartFrom', index];
    if (other === playerId) return [{ path, detail: 'That is the same player.' }];
    return entrants.some((entrant) => entrant.playerId === other)
      ? []
      : [{ path, detail: NOT_ENTERED }];
  });
}

async function checkGames(db: Db, tournament: Tournament, entrant: Entrant): Promise<void> {
  const { name, fromGame, lastGame } = entrant;
  if (fromGame > tournament.games) {
    throw Problem.invalidField('fromGame', `The tournament ends with game ${tournament.games}.`);
  }
  if (lastGame !== null && lastGame < fromGame - 1) {
    throw Problem.invalidField('lastGame', `${name} is entered only from game ${fromGame}.`);
  }
  const [game] = await gamesOutside(db, tournament, entrant);
  if (game) {
    const detail = `${name} has a card in game ${game}. Retire them, or correct that pad, first.`;
    throw Problem.conflict('has-results', detail);
  }
}

/** The games that the entrant is playing or has played, and that the entry leaves out. */
async function gamesOutside(db: Db, tournament: Tournament, entrant: Entrant): Promise<number[]> {
  const cards = await selectCardsOfEntry(db, {
    tournamentId: tournament.id,
    playerId: entrant.playerId,
  });
  return cards
    .filter(
      ({ game, status }) => ['counted', 'pending'].includes(status) && !playsIn(entrant, game),
    )
    .map(({ game }) => game);
}
