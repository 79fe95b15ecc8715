import { Global, Module } from '@nestjs/common';
import { voidUnplayedPads } from '../pads/unplayed-pads';
import { UnplayedPads } from '../tournaments/unplayed-pads.provider';

const unplayedPads: UnplayedPads = { void: voidUnplayedPads };

@Global()
@Module({
  providers: [{ provide: UnplayedPads, useValue: unplayedPads }],
  exports: [UnplayedPads],
})
export class UnplayedPadsModule {}
