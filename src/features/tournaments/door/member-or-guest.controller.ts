import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { MemberOrGuestAnswerDto, MemberOrGuestDto } from './member-or-guest.dto';
import { MemberOrGuestService } from './member-or-guest.service';

@ApiTags('Entries')
@Controller('tournaments/:tournamentId/entries/:playerId/guest')
export class MemberOrGuestController {
  constructor(private readonly memberOrGuest: MemberOrGuestService) {}

  /** Say whether an entrant of an open tournament plays as a guest. The roster follows only for one who was added as its newcomer, has no other entry, and has not been edited since. A fee that was paid stays as it is. */
  @Put()
  @Allow('check-in')
  set(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @IdParam('player') playerId: string,
    @Body() body: MemberOrGuestDto,
  ): Promise<MemberOrGuestAnswerDto> {
    return this.memberOrGuest.set(access, { tournamentId, playerId }, body.guest);
  }
}
