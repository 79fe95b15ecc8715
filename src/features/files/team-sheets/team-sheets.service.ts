import { Injectable } from '@nestjs/common';
import { In, MoreThan } from 'typeorm';
import { Database, type Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import type { Upload } from '../../../platform/server/uploads';
import { inThread } from '../../../platform/threads/off-thread';
import { loadClub, loadVersion } from '../../clubs/club-store';
import { actionsAbout } from '../../clubs/log/actions';
import { LogEntry } from '../../clubs/log/log-entry.entity';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { loadPlayerNames } from '../../players/player-names';
import { addPlayers } from '../../players/players.service';
import { enterPlayers } from '../../tournaments/entries/enter-players';
import { loadEntrants } from '../../tournaments/entries/entrants';
import { EntriesService } from '../../tournaments/entries/entries.service';
import { setSides } from '../../tournaments/teams/set-sides';
import { teamsOutcome, type TeamDetails } from '../../tournaments/teams/team-log';
import { loadOpenTournament } from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import { Faults } from '../import/read/faults';
import type { readTeamSheet } from './layout/read-team-sheet';
import { planTeamSheet, type TeamSheetPlan } from './plan-team-sheet';
import { reportOf, unlistedIn } from './team-sheet-report';
import type { TeamSheetChoicesDto, TeamSheetQueryDto, TeamSheetReportDto } from './team-sheets.dto';

const TRIES = 3;

/** What can change who a name is, or who is entered. */
const UNSETTLING = actionsAbout('player', 'import', 'entry', 'teams');

const read = inThread<typeof readTeamSheet>(
  'features/files/team-sheets/layout/read-team-sheet',
  'readTeamSheet',
);

export interface SentTeamSheet extends Upload<TeamSheetChoicesDto> {
  query: TeamSheetQueryDto;
}

@Injectable()
export class TeamSheetsService {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
    private readonly entries: EntriesService,
  ) {}

  /** Names are matched outside the club's lock, and stored only if the roster and entries still hold. */
  async run(
    access: ClubAccess,
    tournamentId: string,
    { file, choices, query }: SentTeamSheet,
  ): Promise<TeamSheetReportDto> {
    const { db } = this.database;
    const { dryRun, ourClub, encoding, skipSheet, nextGame } = query;
    await loadOpenTournament(db, tournamentId);
    const club = await loadClub(db, access);
    const playerNames = await loadPlayerNames(db, club.id);
    const { lines, passedOver } = await read(club.id, file, { encoding, skipSheet, playerNames });

    for (let tries = 0; tries < TRIES; tries++) {
      const since = { clubId: club.id, version: MoreThan(await loadVersion(db, club.id)) };
      const planning = { club, tournamentId, ourClub, choices: choices.names ?? [] };
      const plan = await planTeamSheet(db, lines, planning);
      if (dryRun) return reportOf(plan, passedOver, null);
      refuseUnchosen(plan);

      const stored = await this.writes.run(access, async (db) => {
        if (await db.existsBy(LogEntry, { ...since, action: In(UNSETTLING) }))
          return { answer: null, change: null };
        const tournament = await loadOpenTournament(db, tournamentId);
        const details = await this.store(db, access, tournament, plan, { ...choices, nextGame });
        return teamsOutcome(tournament, { how: 'sheet' }, details);
      });
      if (stored) return reportOf(plan, passedOver, stored.changeId);
    }
    throw Problem.conflict('entries-changing', 'The entries kept changing meanwhile. Try again.');
  }

  private async store(
    db: Db,
    access: ClubAccess,
    tournament: Tournament,
    plan: TeamSheetPlan,
    { remove = [], nextGame }: { remove?: string[]; nextGame?: number },
  ): Promise<TeamDetails> {
    const leaving = unlistedIn(plan).filter(({ playerId }) => remove.includes(playerId));
    for (const entrant of leaving) await this.entries.removeWithin(db, access, tournament, entrant);
    const removed = leaving.map(({ playerId }) => playerId);

    const guests = plan.lines.flatMap(({ player, isNew }) => (isNew ? player! : []));
    await addPlayers(db, tournament.clubId, guests);
    const wanted = plan.lines.map(({ player, line: { team, club } }) => {
      return { playerId: player!.id, team, club };
    });
    const entries = wanted.map(({ playerId }) => ({ playerId, nextGame }));
    const entered = await enterPlayers(db, tournament, entries);
    const moves = await setSides(db, tournament, await loadEntrants(db, tournament.id), wanted);
    return {
      moves,
      ...(entered.length > 0 && { entered }),
      ...(guests.length > 0 && { newGuests: guests.map(({ id }) => id) }),
      ...(removed.length > 0 && { removed }),
    };
  }
}

function refuseUnchosen({ lines }: TeamSheetPlan): void {
  const faults = new Faults();
  for (const { line, doubt } of lines.filter(({ player }) => !player)) {
    const reason = { code: 'name-not-chosen', question: doubt! } as const;
    faults.add({ sheet: line.sheet, row: line.row, reason });
  }
  faults.refuseIfAny();
}
