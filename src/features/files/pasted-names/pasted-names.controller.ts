import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { PastedNamesDto, PastedTextDto } from './pasted-names.dto';
import { PastedNamesService } from './pasted-names.service';

@ApiTags('Sign-ups')
@Controller('tournaments/:tournamentId/pasted-names')
export class PastedNamesController {
  constructor(private readonly names: PastedNamesService) {}

  /** Read a copy of the group chat, and match its names to the roster. Nothing is stored. */
  @Post()
  @Allow('check-in')
  @HttpCode(200)
  read(@Access() access: ClubAccess, @Body() body: PastedTextDto): Promise<PastedNamesDto> {
    return this.names.read(access, body.text);
  }
}
