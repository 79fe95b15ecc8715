import { Body, Controller, Delete, Get, HttpCode, Ip, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { NewAccountDto } from '../../identity/accounts/accounts.dto';
import { TakesPassword } from '../../identity/network/takes-password.decorator';
import { InvitationsService } from './invitations.service';
import {
  AcceptedInvitationDto,
  InvitationPageDto,
  InvitationPreviewDto,
  InvitationTokenDto,
  InviteDto,
  NewInvitationDto,
} from './members.dto';

@ApiTags('Members')
@Controller()
export class InvitationsController {
  constructor(private readonly invitations: InvitationsService) {}

  /** Make an invitation, good once, for 14 days, or until its maker's role ends. */
  @Post('clubs/:slug/invitations')
  @Allow('run')
  create(@Access() access: ClubAccess, @Body() body: InviteDto): Promise<NewInvitationDto> {
    return this.invitations.create(access, body);
  }

  /** List the invitations that are still open. */
  @Get('clubs/:slug/invitations')
  @Allow('run')
  list(@Access() access: ClubAccess, @Query() query: PageQueryDto): Promise<InvitationPageDto> {
    return this.invitations.list(access, query);
  }

  /** Withdraw an invitation. */
  @Delete('clubs/:slug/invitations/:invitationId')
  @Allow('run')
  @HttpCode(204)
  withdraw(@Access() access: ClubAccess, @IdParam('invitation') id: string): Promise<void> {
    return this.invitations.withdraw(access, id);
  }

  /** Say what an invitation is for, without using it up. A POST keeps its token out of addresses. */
  @Post('invitations/preview')
  @Allow('anyone')
  @HttpCode(200)
  preview(@Body() body: InvitationTokenDto): Promise<InvitationPreviewDto> {
    return this.invitations.preview(body.token);
  }

  /**
   * Join a club, and sign in. An email that has an account needs that account's password. Where the
   * invitation names a player, an account that is linked to another gets 409, and leaves it unused.
   */
  @Post('invitations/accept')
  @Allow('anyone')
  @TakesPassword()
  accept(@Body() body: NewAccountDto, @Ip() address: string): Promise<AcceptedInvitationDto> {
    return this.invitations.accept(body, address);
  }
}
