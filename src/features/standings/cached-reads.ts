import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Database, type Db } from '../../platform/database/database';
import { AnswerCache } from '../../platform/http/answer-cache';
import type { ClubAccess } from '../access/club-access';

/** Answers that every reader of a club sees alike, and that change only with its results. */
@Injectable()
export class CachedReads {
  constructor(
    private readonly database: Database,
    private readonly cache: AnswerCache,
  ) {}

  send(
    { club }: ClubAccess,
    reply: FastifyReply,
    key: string,
    load: (db: Db) => Promise<object>,
  ): Promise<void> {
    return this.cache.send(reply, key, club.resultsVersion, () => this.database.snapshot(load));
  }
}
