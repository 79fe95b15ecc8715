import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import { Strategy } from 'passport-http-bearer';
import type { Caller } from './caller';
import { DoorList } from './door-list';

@Injectable()
export class BearerStrategy extends PassportStrategy(Strategy) {
  constructor(private readonly list: DoorList) {
    super();
  }

  validate(token: string): Promise<Caller | null> {
    return this.list.caller(token);
  }
}
