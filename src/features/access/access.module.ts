import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard';
import { BearerStrategy } from './bearer.strategy';
import { Door } from './door';
import { DoorList } from './door-list';
import { Pace } from './pace';

@Module({
  providers: [DoorList, BearerStrategy, Door, Pace, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [Door, Pace],
})
export class AccessModule {}
