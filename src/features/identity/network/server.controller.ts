import { Controller, Get, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Settings } from '../../../platform/config/settings';
import { Allow } from '../access/allow.decorator';
import { maySendPassword } from './connection';
import { ServerDto } from './server.dto';

@ApiTags('Server')
@Controller('server')
export class ServerController {
  constructor(private readonly settings: Settings) {}

  /** Where this server can be reached, and whether the caller may send it a password. */
  @Get()
  @Allow('anyone')
  describe(@Req() request: FastifyRequest): ServerDto {
    const { reach, publicUrl: url, lan, signInUrl } = this.settings;
    return { reach, url, lan, signInUrl, maySendPassword: maySendPassword(request, this.settings) };
  }
}
