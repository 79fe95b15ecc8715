import { Injectable, type StreamableFile } from '@nestjs/common';
import { Database } from '../../platform/database/database';
import { asDownload, type FileFormat } from '../../platform/http/files';
import { Problem } from '../../platform/http/problem';
import type { PaperSize } from '../../platform/pdf/paper-size';
import type { printReport, Report } from '../../platform/pdf/report';
import { writeSpreadsheet } from '../../platform/sheets/spreadsheets';
import { offThread } from '../../platform/threads/off-thread';
import type { ClubAccess } from '../access/club-access';
import { todayAt } from '../clubs/today';
import { loadPrizes } from '../prizes/prize-list';
import { loadSeason } from '../seasons/seasons.service';
import { loadDraw } from '../seating/draw.service';
import { loadStandings } from '../standings/night-standings';
import { loadShield } from '../standings/shield-standings';
import { loadTournament } from '../tournaments/tournament-store';
import type { Tournament } from '../tournaments/tournament.entity';
import { resultsTable, rosterTable } from './club-tables';
import { seatingTables } from './seating-tables';
import { nightTables, prizeTable, shieldTable } from './standings-tables';

const print = offThread<typeof printReport>('platform/pdf/report', 'printReport');

const MOST_GAMES_ACROSS_A_PAGE = 12;

export interface Output {
  format: Exclude<FileFormat, 'balut'>;
  paper?: PaperSize;
}

@Injectable()
export class ExportsService {
  constructor(private readonly database: Database) {}

  /** As a PDF it is the results sheet, with the prizes. */
  async standings(access: ClubAccess, id: string, output: Output): Promise<StreamableFile> {
    const { tournament, standings, prizes } = await this.database.snapshot(async (db) => ({
      tournament: await loadTournament(db, id),
      standings: await loadStandings(db, id),
      ...(await loadPrizes(db, id)),
    }));
    const { name, date, games, closedAt } = tournament;
    const isPrinted = output.format === 'pdf';
    const tables = nightTables(
      standings,
      isPrinted && games > MOST_GAMES_ACROSS_A_PAGE ? 0 : games,
    );
    if (isPrinted && prizes.length > 0) tables.unshift(prizeTable(prizes));
    const subtitle = subtitleOf(access, tournament) + (closedAt ? '' : ' · so far');
    return render({ title: name, subtitle, tables }, `${name} ${date} standings`, output);
  }

  async shield({ club }: ClubAccess, id: string, output: Output): Promise<StreamableFile> {
    const { season, shield } = await this.database.snapshot(async (db) => ({
      season: await loadSeason(db, id),
      shield: await loadShield(db, id),
    }));
    const latest = shield.tournaments.at(-1);
    const subtitle = latest ? `${club.name} · after ${inWords(latest.date)}` : club.name;
    return render(
      { title: season.name, subtitle, tables: [shieldTable(shield)] },
      `${season.name} shield`,
      output,
    );
  }

  async seating(access: ClubAccess, id: string, paper?: PaperSize): Promise<StreamableFile> {
    const { tournament, draw } = await this.database.snapshot(async (db) => {
      const night = await loadTournament(db, id);
      return { tournament: night, draw: await loadDraw(db, night) };
    });
    if (draw.games.length === 0)
      throw Problem.conflict('not-drawn', 'There is no draw to print yet.');
    const report = {
      title: tournament.name,
      subtitle: subtitleOf(access, tournament),
      tables: seatingTables(draw),
    };
    return render(report, `${tournament.name} ${tournament.date} seating`, {
      format: 'pdf',
      paper,
    });
  }

  async roster({ club }: ClubAccess, format: 'csv' | 'xlsx'): Promise<StreamableFile> {
    const table = await rosterTable(this.database.db, club.id);
    return asDownload(await writeSpreadsheet(format, [table]), `${club.slug} roster`, format);
  }

  async results(
    { club }: ClubAccess,
    format: 'csv' | 'xlsx',
    seasonId?: string,
  ): Promise<StreamableFile> {
    const table = await this.database.snapshot((db) => resultsTable(db, club.id, seasonId));
    return asDownload(
      await writeSpreadsheet(format, [table]),
      `${club.slug} results ${todayAt(club)}`,
      format,
    );
  }
}

async function render(
  report: Report,
  name: string,
  { format, paper = 'a4' }: Output,
): Promise<StreamableFile> {
  const bytes =
    format === 'pdf' ? await print(paper, report) : await writeSpreadsheet(format, report.tables);
  return asDownload(bytes, name, format);
}

export function subtitleOf({ club }: ClubAccess, { date, endsOn, rules }: Tournament): string {
  const days = endsOn && endsOn !== date ? `${inWords(date)} to ${inWords(endsOn)}` : inWords(date);
  return `${club.name} · ${days} · ${rules.name}`;
}

function inWords(date: string): string {
  return new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}
