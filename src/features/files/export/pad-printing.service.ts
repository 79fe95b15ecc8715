import { Injectable, type StreamableFile } from '@nestjs/common';
import { countBy, range, sortBy, uniq } from 'es-toolkit';
import { stageOfGame } from '../../../domain/ranking/stages';
import { namesOf } from '../../../domain/rules/namesakes';
import { tableSizes } from '../../../domain/seating/table-sizes';
import { Settings } from '../../../platform/config/settings';
import type { Db } from '../../../platform/database/database';
import { Problem } from '../../../platform/http/problem';
import { asDownload } from '../../../platform/server/file-routes';
import { inThread } from '../../../platform/threads/off-thread';
import { inTournament } from '../../clubs/writes/change';
import { ClubWrites } from '../../clubs/writes/club-writes';
import type { ClubAccess } from '../../identity/access/club-access';
import { issueLinks } from '../../identity/credentials/issued-links';
import { toLink } from '../../identity/credentials/tokens';
import { loadCuts } from '../../tournaments/cuts/cut-state';
import { loadDraw } from '../../tournaments/seating/draw.service';
import { seatingOf } from '../../tournaments/seating/seat-store';
import type { DrawDto } from '../../tournaments/seating/seating.dto';
import { tableGrant } from '../../tournaments/table-links/link-lifetimes';
import {
  loadTournament,
  refuseIfCancelled,
  refuseIfNoSuchGame,
} from '../../tournaments/tournament-store';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { PadsQueryDto } from './exports.dto';
import { subtitleOf } from './exports.service';
import type { BlankPad, printPads } from './print-pads';

const draw = inThread<typeof printPads>('features/files/export/print-pads', 'printPads');

const MOST_PADS = 2000;

@Injectable()
export class PadPrintingService {
  constructor(
    private readonly writes: ClubWrites,
    private readonly settings: Settings,
  ) {}

  /** Tokens are stored hashed, so each printing has links of its own, beside those that are out. */
  async print(
    access: ClubAccess,
    tournamentId: string,
    query: PadsQueryDto,
  ): Promise<StreamableFile> {
    const { tournament, pads } = await this.writes.run(access, async (db) => {
      const tournament = await loadTournament(db, tournamentId);
      refuseIfCancelled(tournament);
      refuseIfNoSuchGame(tournament, query.game ?? 1);
      const blanks = blankPads(
        await loadDraw(db, tournament, access.role),
        await loadStageSizes(db, tournament),
        query.game ? [query.game] : range(1, tournament.games + 1),
      );
      if (blanks.length > MOST_PADS)
        throw Problem.tooLarge(`Print ${MOST_PADS} pads at most: one game at a time.`);
      const answer = { tournament, pads: blanks };
      if (tournament.closedAt) return { answer, change: null };

      const tables = uniq(blanks.map(({ table }) => table));
      const { publicUrl } = this.settings;
      const grants = tables.map((table) => tableGrant(tournament, table, publicUrl));
      const issued = await issueLinks(db, access.caller, grants);
      for (const pad of blanks) {
        const link = new URL(toLink(publicUrl, issued[tables.indexOf(pad.table)]!).url);
        link.searchParams.set('game', String(pad.game));
        pad.link = link.href;
      }
      return {
        answer,
        change: { action: 'link.printed', ...inTournament(tournament), leavesResults: true },
      };
    });
    const run = {
      title: tournament.name,
      subtitle: subtitleOf(access, tournament),
      rules: tournament.rules,
      pads,
    };
    return asDownload(
      await draw(access.club.id, query.paper ?? 'a4', run),
      `${tournament.name} ${tournament.date} pads`,
      'pdf',
    );
  }
}

/** How many players a game has room for, where it follows a cut. */
async function loadStageSizes(
  db: Db,
  tournament: Tournament,
): Promise<(game: number) => number | null> {
  const { cuts } = tournament;
  const { by, entrants } = await loadCuts(db, tournament);
  const teams = Object.values(
    countBy(
      entrants.filter(({ team }) => team),
      ({ team }) => `team ${team}`,
    ),
  );
  const each = by === 'teams' ? Math.max(1, ...teams) : 1;
  return (game) => {
    const cut = cuts[stageOfGame(cuts, game) - 1];
    return cut ? cut.places * each : null;
  };
}

/** By table, so that each table's pads lie together. A game with no draw gets pads with no names. */
function blankPads(
  { games: drawn, players }: DrawDto,
  sizeOf: (game: number) => number | null,
  games: number[],
): BlankPad[] {
  const nameOf = namesOf(players);
  const pads = games.flatMap((game): BlankPad[] => {
    const { tables } = seatingOf(drawn, game);
    if (tables.length > 0) {
      return tables.map(({ table, playerIds }) => ({
        game,
        table,
        names: playerIds.map(nameOf),
        link: null,
      }));
    }
    return tableSizes(Math.min(players.length || 4, sizeOf(game) ?? Infinity)).map(
      (size, index) => {
        return {
          game,
          table: index + 1,
          names: new Array<string>(Math.max(size, 4)).fill(''),
          link: null,
        };
      },
    );
  });
  return sortBy(pads, ['table', 'game']);
}
