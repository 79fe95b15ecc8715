import { randomUUID } from 'node:crypto';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { noop, sumBy } from 'es-toolkit';
import { Not } from 'typeorm';
import { Database } from '../../platform/database/database';
import { mapPage, paginate } from '../../platform/database/paginate';
import type { PageQueryDto } from '../../platform/http/page.dto';
import { found, Problem } from '../../platform/http/problem';
import type { ClubAccess } from '../access/club-access';
import { ClubWrites } from '../clubs/club-writes';
import { refuseFullRoster } from '../players/players.service';
import { Import } from './import.entity';
import type {
  CountsDto,
  ImportDto,
  ImportPageDto,
  ImportReportDto,
  ResultsQueryDto,
  UndoneImportDto,
} from './imports.dto';
import { readLines, type FileLines } from './lines';
import type { Plan } from './plan';
import { planResults } from './plan-results';
import { planRoster, ROSTER_LAYOUT } from './plan-roster';
import { hasChangedSince, loadVersion, publish } from './publishing';
import { RESULTS_LAYOUT } from './result-rows';
import { RosterIndex } from './roster-index';
import { similarNames } from './similar-names';
import { discard, stage, type Progress } from './staging';
import { withdraw } from './withdrawing';

const TRIES = 3;
const MOST_NAMED = 1000;

export interface ImportRequest {
  kind: Import['kind'];
  file: Uint8Array;
  query: ResultsQueryDto;
  progress?: Progress;
}

@Injectable()
export class ImportsService implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly writes: ClubWrites,
  ) {}

  /** Clears up after a crash. If another instance is still staging one of them, it starts again. */
  async onApplicationBootstrap(): Promise<void> {
    const unfinished = await this.database.db.findBy(Import, { state: Not('stored' as const) });
    for (const { id } of unfinished) await discard(this.database, id);
  }

  /** The plan is made outside the club's lock, and is stored only if what it rests on still holds. */
  async run(access: ClubAccess, request: ImportRequest): Promise<ImportReportDto> {
    const { kind, file, query } = request;
    const { db } = this.database;
    const clubId = access.club.id;
    const layout = kind === 'players' ? ROSTER_LAYOUT : RESULTS_LAYOUT;
    const { lines, ...ignored } = await readLines(file, layout, query.skipSheet);

    for (let tries = 0; tries < TRIES; tries++) {
      const version = await loadVersion(db, clubId);
      const plan =
        kind === 'players'
          ? await planRoster(lines, await RosterIndex.load(db, clubId))
          : await planResults(db, clubId, lines, query);
      refuseFullRoster(plan.knownPlayers.length + plan.newPlayers.length);
      const report = reportOn(plan, ignored);
      if (query.dryRun)
        return { ...report, similarNames: await similarNames(plan.newPlayers, plan.knownPlayers) };
      if (plan.newPlayers.length + plan.updatedPlayers.length + plan.nights.length === 0)
        return report;

      const id = await this.store(access, request, plan, version);
      if (id) return { ...report, id };
    }
    throw Problem.conflict('club-changing', 'The club kept changing during the import. Try again.');
  }

  async list({ club }: ClubAccess, query: PageQueryDto): Promise<ImportPageDto> {
    const imports = this.database.db
      .createQueryBuilder(Import, 'import')
      .where({ clubId: club.id, state: 'stored' });
    return mapPage(
      await paginate(imports, { by: ['at', 'id'], direction: 'DESC' }, query),
      toImportDto,
    );
  }

  async read(id: string): Promise<ImportDto> {
    return toImportDto(
      found(await this.database.db.findOneBy(Import, { id, state: 'stored' }), 'import'),
    );
  }

  async undo(access: ClubAccess, id: string): Promise<UndoneImportDto> {
    const removed = await this.writes.run(access, async (db) => {
      const answer = await withdraw(
        db,
        found(await db.findOneBy(Import, { id, state: 'stored' }), 'import'),
      );
      return {
        answer,
        change: { action: 'import.undone', summary: `Undid an import: ${inWords(answer)}.` },
      };
    });
    await discard(this.database, id);
    return { removed };
  }

  /** Null where the club changed meanwhile, so that the plan must be made again. */
  private async store(
    access: ClubAccess,
    request: ImportRequest,
    plan: Plan,
    version: number,
  ): Promise<string | null> {
    const record = newImport(access.club.id, request.kind, plan);
    const isStale = (db = this.database.db): Promise<boolean> =>
      hasChangedSince(db, record.clubId, version, plan.consulted);
    await this.database.db.insert(Import, record);
    try {
      await stage(this.database, record.id, plan, request.progress ?? noop);
      return await this.writes.run(access, async (db) => {
        if ((await isStale(db)) || !(await publish(db, record, plan)))
          return { answer: null, change: null };
        const summary = `Imported ${inWords(record.created)}.`;
        return { answer: record.id, change: { action: 'import.stored', summary } };
      });
    } catch (error) {
      // A player who was deleted meanwhile breaks a key, and so does the clearing up above.
      const isWanted = await this.database.db.existsBy(Import, { id: record.id, state: 'staging' });
      if (isWanted && !(await isStale())) throw error;
      return null;
    } finally {
      await discard(this.database, record.id);
    }
  }
}

function countsOf({ newPlayers, nights }: Plan): CountsDto {
  return {
    players: newPlayers.length,
    tournaments: nights.filter(({ outcome }) => outcome === 'made').length,
    cards: sumBy(nights, ({ cards }) => cards.length),
  };
}

export function inWords({ players, tournaments, cards }: CountsDto): string {
  const count = (number: number, noun: string): string =>
    `${number} ${noun}${number === 1 ? '' : 's'}`;
  return `${count(players, 'player')}, ${count(tournaments, 'tournament')} and ${count(cards, 'card')}`;
}

function newImport(clubId: string, kind: Import['kind'], plan: Plan): Import {
  const undoing = {
    tournaments: plan.nights.flatMap(({ tournament, before }) =>
      before ? [{ id: tournament.id, ...before }] : [],
    ),
    players: plan.updatedPlayers.map(({ player, fields }) => ({ id: player.id, fields })),
  };
  return {
    id: randomUUID(),
    clubId,
    kind,
    state: 'staging',
    at: new Date(),
    created: countsOf(plan),
    undoing,
  };
}

function reportOn(plan: Plan, ignored: Omit<FileLines, 'lines'>): ImportReportDto {
  return {
    id: null,
    created: countsOf(plan),
    updatedPlayers: plan.updatedPlayers.length,
    alreadyStored: plan.alreadyStored,
    idleRows: plan.idleRows,
    ...ignored,
    newPlayers: plan.newPlayers.slice(0, MOST_NAMED).map(({ name }) => name),
    tournaments: plan.nights
      .slice(0, MOST_NAMED)
      .map(({ tournament: { date, name }, season, outcome, cards }) => {
        return { date, name, season, outcome, cards: cards.length };
      }),
    similarNames: [],
  };
}

function toImportDto({ id, kind, at, created }: Import): ImportDto {
  return { id, kind, at, created };
}
