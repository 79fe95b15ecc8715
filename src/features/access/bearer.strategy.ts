import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { Strategy } from 'passport-http-bearer';
import { Database } from '../../platform/database/database';
import { SharedLookup } from '../../platform/database/shared-lookup';
import { loadCallers, type Caller } from './caller';
import { hashToken } from './tokens';

@Injectable()
export class BearerStrategy extends PassportStrategy(Strategy) {
  private readonly callers: SharedLookup<Caller>;

  constructor({ db }: Database) {
    super();
    this.callers = new SharedLookup((tokenHashes) => loadCallers(db, tokenHashes));
  }

  validate(token: string): Promise<Caller | null> {
    return this.callers.find(hashToken(token));
  }
}
