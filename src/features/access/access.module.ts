import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard';
import { BearerStrategy } from './bearer.strategy';
import { Pace } from './pace';

@Module({
  providers: [BearerStrategy, Pace, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [Pace],
})
export class AccessModule {}
