import { Global, Module } from '@nestjs/common';
import { UnplayedPads } from '../tournaments/play/unplayed-pads.provider';
import { findUnbegun, voidUnplayedPads } from './writes/unplayed-pads';

const unplayedPads: UnplayedPads = { void: voidUnplayedPads, findUnbegun };

@Global()
@Module({
  providers: [{ provide: UnplayedPads, useValue: unplayedPads }],
  exports: [UnplayedPads],
})
export class UnplayedPadsModule {}
