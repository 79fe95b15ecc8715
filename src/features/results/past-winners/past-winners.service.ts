import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { compact, uniq } from 'es-toolkit';
import { Not } from 'typeorm';
import { Database, type Db } from '../../../platform/database/database';
import { paginate } from '../../../platform/database/paginate';
import type { PageQueryDto } from '../../../platform/http/page.dto';
import { found, Problem } from '../../../platform/http/problem';
import { refuseOverCapacity } from '../../clubs/capacity';
import type { AboutWin } from '../../clubs/log/sentences';
import { ClubWrites } from '../../clubs/writes/club-writes';
import { applyEdit } from '../../clubs/writes/edits';
import type { ClubAccess } from '../../identity/access/club-access';
import { nameKey } from '../../players/name-keys';
import { findVisiblePlayers, visibleIn } from '../../players/player-store';
import { Player } from '../../players/player.entity';
import { readBoardYear, yearInWords } from './board-year';
import { linkPastWinners, withShownNames, type NamedPastWinner } from './past-winner-store';
import { PastWinner } from './past-winner.entity';
import type {
  EditPastWinnerDto,
  LinkedPastWinnersDto,
  LinkPastWinnersDto,
  NewPastWinnerDto,
  PastWinnerDto,
  PastWinnerPageDto,
} from './past-winners.dto';
import { THE_SHIELD, trophyNamed } from './trophy-names';
import { Wins } from './wins';

@Injectable()
export class PastWinnersService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  async list({ club }: ClubAccess, query: PageQueryDto): Promise<PastWinnerPageDto> {
    const { db } = this.database;
    const { items, next } = await paginate(
      db,
      PastWinner,
      { where: { clubId: club.id }, by: ['year', 'id'], direction: 'DESC' },
      query,
    );
    return { items: (await withShownNames(db, items)).map(toDto), next };
  }

  async read(access: ClubAccess, id: string): Promise<PastWinnerDto> {
    const { db } = this.database;
    return toDto(await named(db, await loadPastWinner(db, access, id)));
  }

  create(access: ClubAccess, fields: NewPastWinnerDto): Promise<PastWinnerDto> {
    const clubId = access.club.id;
    return this.writes.run(access, async (db) => {
      refuseOverCapacity('past winners', (await db.countBy(PastWinner, { clubId })) + 1);
      const player = await playerMeant(db, clubId, fields);
      const winner: PastWinner = {
        id: randomUUID(),
        clubId,
        ...readBoardYear(fields.year)!,
        trophy: trophyNamed(fields.trophy),
        name: player?.anonymised ? player.name : fields.name,
        playerId: player?.id ?? null,
        importId: null,
        importedAs: null,
        edited: false,
      };
      const made = await named(db, winner);
      await refuseIfListed(db, made);
      await db.insert(PastWinner, winner);
      return { answer: toDto(made), change: { action: 'past-winner.created', ...aboutWin(made) } };
    });
  }

  edit(access: ClubAccess, id: string, edit: EditPastWinnerDto): Promise<PastWinnerDto> {
    return this.writes.run(access, async (db) => {
      const winner = await loadPastWinner(db, access, id);
      const before = await named(db, winner);
      const details = applyEdit(winner, {
        ...(edit.year && readBoardYear(edit.year)),
        trophy: edit.trophy && trophyNamed(edit.trophy),
        name: edit.name,
        playerId:
          edit.playerId === undefined
            ? await playerRenamedTo(db, winner, edit.name)
            : edit.playerId,
      });
      if (!details) return { answer: toDto(before), change: null };

      if (winner.playerId && (details.playerId || details.name)) {
        const player = await loadLinkable(db, winner.clubId, winner.playerId);
        // The name of the player whom it was wrongly given to is none of this one's.
        const isHandedOn = before.playerId && details.playerId && !details.name;
        if (isHandedOn) Object.assign(details, applyEdit(winner, { name: player.name }));
      }
      const after = await named(db, winner);
      await refuseIfListed(db, after);
      await db.save(PastWinner, { ...winner, edited: true });
      return {
        answer: toDto(after),
        change: { action: 'past-winner.edited', ...aboutWin(after), details },
      };
    });
  }

  delete(access: ClubAccess, id: string): Promise<void> {
    return this.writes.run(access, async (db) => {
      const winner = await named(db, await loadPastWinner(db, access, id));
      await db.delete(PastWinner, { id });
      return { answer: undefined, change: { action: 'past-winner.deleted', ...aboutWin(winner) } };
    });
  }

  link(access: ClubAccess, { name, playerId }: LinkPastWinnersDto): Promise<LinkedPastWinnersDto> {
    const clubId = access.club.id;
    return this.writes.run(access, async (db) => {
      if (playerId) await loadLinkable(db, clubId, playerId);
      const all = await db.findBy(PastWinner, { clubId });
      const alike = all.filter((winner) => nameKey(winner.name) === nameKey(name));
      if (alike.length === 0) throw Problem.invalidField('name', 'No past winner has that name.');
      const changing = alike.filter((winner) => (playerId ? !winner.playerId : winner.playerId));
      const wins = changing.length;
      if (wins === 0) return { answer: { changed: 0 }, change: null };

      await linkPastWinners(
        db,
        changing.map(({ id }) => id),
        playerId,
      );
      const playerIds = uniq(compact([playerId, ...changing.map((winner) => winner.playerId)]));
      const action = playerId ? 'past-winner.linked' : 'past-winner.unlinked';
      return { answer: { changed: wins }, change: { action, name, wins, playerIds } };
    });
  }
}

async function loadPastWinner(db: Db, { club }: ClubAccess, id: string): Promise<PastWinner> {
  return found(await db.findOneBy(PastWinner, { clubId: club.id, id }), 'past winner');
}

async function named(db: Db, winner: PastWinner): Promise<NamedPastWinner> {
  return (await withShownNames(db, [winner]))[0]!;
}

async function playerMeant(
  db: Db,
  clubId: string,
  { name, playerId }: Pick<NewPastWinnerDto, 'name' | 'playerId'>,
): Promise<Player | null> {
  if (playerId !== undefined) return playerId === null ? null : loadChosen(db, clubId, playerId);
  const namesakes = await db.findBy(Player, { ...visibleIn(clubId), nameKey: nameKey(name) });
  return namesakes.length === 1 ? namesakes[0]! : null;
}

/** A win whose name is changed to a player's is that player's. Any other name leaves its link alone. */
async function playerRenamedTo(
  db: Db,
  winner: PastWinner,
  name?: string,
): Promise<string | undefined> {
  if (name === undefined || nameKey(name) === nameKey(winner.name)) return undefined;
  const player = await playerMeant(db, winner.clubId, { name });
  return player && !player.anonymised ? player.id : undefined;
}

async function loadChosen(db: Db, clubId: string, playerId: string): Promise<Player> {
  const [player] = await findVisiblePlayers(db, clubId, [playerId]);
  if (!player) throw Problem.invalidField('playerId', 'The club has no such player.');
  return player;
}

/** A typed name beside an anonymised record would say whose it was. */
async function loadLinkable(db: Db, clubId: string, playerId: string): Promise<Player> {
  const player = await loadChosen(db, clubId, playerId);
  if (!player.anonymised) return player;
  throw Problem.conflict('anonymised', 'A name cannot be linked to an anonymised player.');
}

async function refuseIfListed(db: Db, winner: NamedPastWinner): Promise<void> {
  const { id, clubId, year, trophy, shownName } = winner;
  const others = await db.findBy(PastWinner, { clubId, year, id: Not(id) });
  if (!new Wins(await withShownNames(db, others)).has(winner)) return;
  throw Problem.conflict(
    'listed-already',
    `${shownName} is listed already, under ${trophy ?? THE_SHIELD} for ${yearInWords(winner)}.`,
  );
}

/** All that is needed to type it again. */
function aboutWin(winner: NamedPastWinner): AboutWin & { playerIds: string[] } {
  const { shownName: name, trophy, playerId } = winner;
  return {
    name,
    trophy: trophy ?? undefined,
    year: yearInWords(winner),
    playerIds: compact([playerId]),
  };
}

function toDto(winner: NamedPastWinner): PastWinnerDto {
  const { id, year, label, trophy, name, playerId, shownName } = winner;
  return { id, year, label, trophy, name, playerId, playerName: playerId && shownName };
}
