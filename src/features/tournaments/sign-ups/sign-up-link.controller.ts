import { Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { LinkDto } from '../../identity/credentials/link.dto';
import { SignUpLinkService } from './sign-up-link.service';

@ApiTags('Sign-ups')
@Controller('tournaments/:tournamentId/sign-up-link')
export class SignUpLinkController {
  constructor(private readonly link: SignUpLinkService) {}

  /** Make the link that reads the club and writes this tournament's sign-ups. It is the same link each time, until it is ended. */
  @Post()
  @Allow('run')
  give(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<LinkDto> {
    return this.link.give(access, id);
  }

  /** Get the sign-up link, if there is one. */
  @Get()
  @Allow('run')
  read(@IdParam('tournament') id: string): Promise<LinkDto> {
    return this.link.read(id);
  }

  /** End the sign-up link. The list stays as it is. */
  @Delete()
  @Allow('run')
  @HttpCode(204)
  end(@Access() access: ClubAccess, @IdParam('tournament') id: string): Promise<void> {
    return this.link.end(access, id);
  }
}
