import { Injectable } from '@nestjs/common';
import { isUndefined, omit, omitBy } from 'es-toolkit';
import { namesOf } from '../../../domain/rules/namesakes';
import { AnswerCache } from '../../../platform/http/answer-cache';
import { found } from '../../../platform/http/problem';
import { validated } from '../../../platform/http/validation.pipe';
import type { EmbeddedPage } from '../../../platform/server/embedded-page';
import { todayAt } from '../../clubs/today';
import type { ClubAccess } from '../../identity/access/club-access';
import { HistoryService } from '../../results/history/history.service';
import { StandingsService } from '../../results/standings/standings.service';
import { embedHtml, type EmbeddedResults } from './embed-html';
import { embedStyle } from './embed-style';
import { EmbedQueryDto } from './embed.dto';
import { PublicClubs } from './public-clubs';

/** A public club's Shield, for a frame in its own website. */
@Injectable()
export class EmbeddedShield {
  constructor(
    private readonly cache: AnswerCache,
    private readonly clubs: PublicClubs,
    private readonly history: HistoryService,
    private readonly standings: StandingsService,
  ) {}

  async of(slug: string, { top, theme, night }: Record<string, unknown>): Promise<EmbeddedPage> {
    const access = found(await this.clubs.open('slug', slug), 'public club');
    // Any other parameter is passed over, since website builders add their own.
    const query = validated(EmbedQueryDto, omitBy({ top, theme, night }, isUndefined));
    const { club } = access;
    const key = [club.id, todayAt(club), 'embedded Shield'].join('\n');
    const results = await this.cache.keep(key, club.resultsVersion, async () => {
      const loaded = await this.load(access);
      return { ...loaded, size: JSON.stringify(loaded).length };
    });
    return {
      title: `The Shield · ${club.name}`,
      style: embedStyle(query.theme),
      body: embedHtml(results, query),
    };
  }

  /** The season and the night are those of the club's home. */
  private async load(access: ClubAccess): Promise<EmbeddedResults> {
    const { shield: current, last } = await this.history.home(access);
    if (!current) return { club: access.club, shield: null, last };
    const { seasonId, season } = current;
    const { shield: rule, standings } = await this.standings.shield(access, seasonId);
    const nameOf = namesOf(standings);
    const rows = standings.map((row) => ({
      ...omit(row, ['results']),
      name: nameOf(row.playerId),
    }));
    return { club: access.club, shield: { seasonId, season, rule, rows }, last };
  }
}
