import { Body, Controller, Delete, Get, HttpCode, Patch, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { SharedRead } from '../../clubs/reads/cached-read';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { SignUpDeskService } from './sign-up-desk.service';
import {
  DroppedSignUpPageDto,
  GuestNameDto,
  NewGuestDto,
  NewSignUpsDto,
  PlaceDto,
  SignUpDto,
  SignUpIdsDto,
  SignUpPageDto,
} from './sign-ups.dto';
import { SignUpsService } from './sign-ups.service';

@ApiTags('Sign-ups')
@Controller('tournaments/:tournamentId/sign-ups')
export class SignUpsController {
  constructor(
    private readonly signUps: SignUpsService,
    private readonly desk: SignUpDeskService,
  ) {}

  /** List who is coming and who is waiting, in order. A sign-up is no entry. */
  @Get()
  @Allow('read-inside')
  @SharedRead()
  list(@IdParam('tournament') id: string, @Query() query: PageQueryDto): Promise<SignUpPageDto> {
    return this.signUps.list(id, query);
  }

  /** List those who have dropped out or were taken off, the latest first. */
  @Get('dropped')
  @Allow('check-in')
  listDropped(
    @IdParam('tournament') id: string,
    @Query() query: PageQueryDto,
  ): Promise<DroppedSignUpPageDto> {
    return this.desk.listDropped(id, query);
  }

  /** Sign up many players and guests, in order. Whoever is on the list keeps their place. */
  @Post()
  @Allow('check-in')
  addMany(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewSignUpsDto,
  ): Promise<SignUpPageDto> {
    return this.desk.addMany(access, id, body.signUps);
  }

  /** Put many who have dropped out back in their old places, with the guests who went with them. */
  @Post('restore')
  @Allow('check-in')
  @HttpCode(200)
  restoreMany(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: SignUpIdsDto,
  ): Promise<SignUpPageDto> {
    return this.desk.restoreMany(access, id, body.signUpIds);
  }

  /** Sign a player up, at the end of the list. One who is on it keeps their place. */
  @Put(':playerId')
  @Allow('sign-up')
  signUp(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('player') playerId: string,
  ): Promise<SignUpDto> {
    return this.signUps.signUp(access, id, playerId);
  }

  /** Take a player off the list, with their guests. The same again changes nothing. */
  @Delete(':playerId')
  @Allow('sign-up')
  @HttpCode(204)
  dropPlayer(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('player') playerId: string,
  ): Promise<void> {
    return this.signUps.dropPlayer(access, id, playerId);
  }

  /** Bring a guest, who takes a place and stays off the roster. The same host and name again changes nothing. */
  @Post('guests')
  @Allow('sign-up')
  addGuest(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @Body() body: NewGuestDto,
  ): Promise<SignUpDto> {
    return this.signUps.addGuest(access, id, body);
  }

  /** Correct a guest's name, in the log too. */
  @Patch('guests/:signUpId')
  @Allow('check-in')
  renameGuest(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('sign-up') signUpId: string,
    @Body() body: GuestNameDto,
  ): Promise<SignUpDto> {
    return this.desk.rename(access, id, signUpId, body.name);
  }

  /** Take a guest off the list. The same again changes nothing. */
  @Delete('guests/:signUpId')
  @Allow('sign-up')
  @HttpCode(204)
  dropGuest(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('sign-up') signUpId: string,
  ): Promise<void> {
    return this.signUps.dropGuest(access, id, signUpId);
  }

  /** Undo a dropping out: back to the old place, with the guests who went too. Members have ten minutes. */
  @Post(':signUpId/restore')
  @Allow('sign-up')
  @HttpCode(200)
  restore(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('sign-up') signUpId: string,
  ): Promise<SignUpDto> {
    return this.signUps.restore(access, id, signUpId);
  }

  /** Move someone to another place in the list. The others keep their order. */
  @Put(':signUpId/place')
  @Allow('check-in')
  move(
    @Access() access: ClubAccess,
    @IdParam('tournament') id: string,
    @IdParam('sign-up') signUpId: string,
    @Body() body: PlaceDto,
  ): Promise<SignUpDto> {
    return this.desk.move(access, id, signUpId, body.place);
  }
}
