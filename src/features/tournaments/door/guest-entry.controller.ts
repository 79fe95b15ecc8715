import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { EntryDto } from '../entries/entries.dto';
import { GuestEntryDto } from './guest-entry.dto';
import { GuestEntryService } from './guest-entry.service';

@ApiTags('Entries')
@Controller('tournaments/:tournamentId/entries/guest')
export class GuestEntryController {
  constructor(private readonly guests: GuestEntryService) {}

  /** Check in a guest who was signed up: add them to the roster, enter them, and give the sign-up its player. Asking twice changes nothing. A name that the roster has gets 409 `namesake`. */
  @Post()
  @Allow('check-in')
  enter(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @Body() body: GuestEntryDto,
  ): Promise<EntryDto> {
    return this.guests.enter(access, tournamentId, body);
  }
}
