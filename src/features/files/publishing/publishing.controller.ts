import { Controller, Get, Req, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { GivesFile } from '../../../platform/server/file-routes';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { PublishingStateDto } from './publishing.dto';
import { PublishingService } from './publishing.service';

@ApiTags('Files')
@Controller()
export class PublishingController {
  constructor(private readonly publishing: PublishingService) {}

  /** Download the members' pages as plain files, for any website. They hold names and results only. */
  @Get('clubs/:slug/site.zip')
  @Allow('run')
  @GivesFile('zip')
  download(@Access() access: ClubAccess, @Req() request: FastifyRequest): Promise<StreamableFile> {
    return this.publishing.download(access, request.method === 'HEAD');
  }

  /** Say when the club's site was last published, and what it lacks. */
  @Get('clubs/:slug/publishing')
  @Allow('run')
  state(@Access() access: ClubAccess): Promise<PublishingStateDto> {
    return this.publishing.state(access);
  }
}
