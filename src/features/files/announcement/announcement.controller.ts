import { Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { AnnouncementDto } from './announcement.dto';
import { AnnouncementService } from './announcement.service';

@ApiTags('Sign-ups')
@Controller('tournaments/:tournamentId')
export class AnnouncementController {
  constructor(private readonly announcements: AnnouncementService) {}

  /** Word a coming tournament's announcement. It makes the sign-up link if one is needed, and sends nothing. */
  @Post('announcement')
  @Allow('run')
  @HttpCode(200)
  write(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<AnnouncementDto> {
    return this.announcements.write(access, id);
  }
}
