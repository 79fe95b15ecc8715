import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { Strategy } from 'passport-http-bearer';
import { Database } from '../../platform/database/database';
import { findCaller, type Caller } from './caller';

@Injectable()
export class BearerStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly database: Database) {
    super();
  }

  validate(token: string): Promise<Caller | null> {
    return findCaller(this.database.db, token);
  }
}
