import { Body, Controller, Delete, Get, HttpCode, Patch, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow, Who } from '../../identity/access/allow.decorator';
import type { AccountCaller } from '../../identity/access/caller';
import type { ClubAccess } from '../../identity/access/club-access';
import { EndingLinksDto } from '../../identity/credentials/link.dto';
import { MemberDto, MemberPageDto, RoleDto } from './members.dto';
import { MembersService } from './members.service';

@ApiTags('Members')
@Controller('clubs/:slug/members')
export class MembersController {
  constructor(private readonly members: MembersService) {}

  /** List the accounts that belong to the club. */
  @Get()
  @Allow('run')
  list(@Access() access: ClubAccess, @Query() query: PageQueryDto): Promise<MemberPageDto> {
    return this.members.list(access, query);
  }

  /** Leave the club. */
  @Delete('me')
  @Allow('take-part')
  @HttpCode(204)
  leave(@Access() access: ClubAccess, @Who() caller: AccountCaller): Promise<void> {
    return this.members.remove(access, caller.accountId);
  }

  /** Read a member. */
  @Get(':accountId')
  @Allow('run')
  read(@Access() access: ClubAccess, @IdParam('account') id: string): Promise<MemberDto> {
    return this.members.read(access, id);
  }

  /** Count the links that would end if the member left. All but the calendar's need a secretary. */
  @Get(':accountId/links')
  @Allow('run')
  countLinks(
    @Access() access: ClubAccess,
    @IdParam('account') id: string,
  ): Promise<EndingLinksDto> {
    return this.members.countLinks(access, id);
  }

  /** Change a member's role. A secretary's invitations and links end with that role. */
  @Patch(':accountId')
  @Allow('run')
  setRole(
    @Access() access: ClubAccess,
    @IdParam('account') id: string,
    @Body() body: RoleDto,
  ): Promise<MemberDto> {
    return this.members.setRole(access, id, body.role);
  }

  /** Remove a member, and end the links that they made. Their player and results stay. */
  @Delete(':accountId')
  @Allow('run')
  @HttpCode(204)
  remove(@Access() access: ClubAccess, @IdParam('account') id: string): Promise<void> {
    return this.members.remove(access, id);
  }
}
