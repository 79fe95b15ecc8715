import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../platform/http/page.dto';
import { Access, Allow, Who } from '../identity/access/allow.decorator';
import type { AccountCaller } from '../identity/access/caller';
import type { ClubAccess } from '../identity/access/club-access';
import { ClubDto, ClubPageDto, EditClubDto, NewClubDto } from './clubs.dto';
import { ClubsService } from './clubs.service';

@ApiTags('Clubs')
@Controller('clubs')
export class ClubsController {
  constructor(private readonly clubs: ClubsService) {}

  /** Make a club, and become its first secretary. */
  @Post()
  @Allow('administer')
  create(@Who() caller: AccountCaller, @Body() body: NewClubDto): Promise<ClubDto> {
    return this.clubs.create(caller, body);
  }

  /** List your clubs; for an administrator, all. */
  @Get()
  @Allow('account')
  list(@Who() caller: AccountCaller, @Query() query: PageQueryDto): Promise<ClubPageDto> {
    return this.clubs.list(caller, query);
  }

  /** Read a club. */
  @Get(':slug')
  @Allow('read')
  read(@Access() access: ClubAccess): Promise<ClubDto> {
    return this.clubs.read(access);
  }

  /** Edit a club. */
  @Patch(':slug')
  @Allow('run')
  edit(@Access() access: ClubAccess, @Body() body: EditClubDto): Promise<ClubDto> {
    return this.clubs.edit(access, body);
  }
}
