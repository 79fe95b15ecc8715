import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { Strategy } from 'passport-http-bearer';
import type { Caller } from './caller';
import { CredentialLoader } from './credential-loader';

@Injectable()
export class BearerStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly list: CredentialLoader) {
    super();
  }

  validate(token: string): Promise<Caller | null> {
    return this.list.caller(token);
  }
}
