import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { LogPageDto, LogQueryDto } from './log.dto';
import { LogService } from './log.service';

@ApiTags('Clubs')
@Controller('clubs')
export class ClubLogController {
  constructor(private readonly log: LogService) {}

  /** List who changed what and when, the newest first. */
  @Get(':slug/log')
  @Allow('run')
  readLog(@Access() access: ClubAccess, @Query() query: LogQueryDto): Promise<LogPageDto> {
    return this.log.list(access, query);
  }
}
