import { Controller, Get, HttpCode, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { PhoneCheckDto, VisitDto } from './phone-check.dto';
import { PhoneCheckService } from './phone-check.service';

@ApiTags('Server')
@Controller()
export class PhoneCheckController {
  constructor(private readonly check: PhoneCheckService) {}

  /** Say that this device has reached the server, for the Desk's check. */
  @Post('server/visits')
  @Allow('anyone')
  @HttpCode(200)
  visit(@Req() request: FastifyRequest): VisitDto {
    return this.check.noteVisit(request);
  }

  /** Say whether a phone has reached the server, and which printed QR codes no longer lead to it. */
  @Get('clubs/:slug/phone-check')
  @Allow('run')
  read(@Access() access: ClubAccess): Promise<PhoneCheckDto> {
    return this.check.read(access);
  }
}
