import { Body, Controller, Delete, Get, HttpCode, Ip, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { Allow, Who } from '../access/allow.decorator';
import type { AccountCaller, Caller } from '../access/caller';
import { TakesPassword } from '../network/takes-password.decorator';
import { CallerDto, NewSessionDto, SessionPageDto, SignInDto } from './sessions.dto';
import { SessionsService } from './sessions.service';

@ApiTags('Accounts')
@Controller('sessions')
export class SessionsController {
  constructor(private readonly sessions: SessionsService) {}

  /** Sign in. */
  @Post()
  @Allow('anyone')
  @TakesPassword()
  signIn(@Body() body: SignInDto, @Ip() address: string): Promise<NewSessionDto> {
    return this.sessions.signIn(body, address);
  }

  /** List your own sign-ins. */
  @Get()
  @Allow('account')
  list(@Who() caller: AccountCaller, @Query() query: PageQueryDto): Promise<SessionPageDto> {
    return this.sessions.list(caller, query);
  }

  /** Say what the request's token stands for. */
  @Get('current')
  @Allow('credential')
  describe(@Who() caller: Caller): Promise<CallerDto> {
    return this.sessions.describe(caller);
  }

  /** Sign out. */
  @Delete('current')
  @Allow('account')
  @HttpCode(204)
  signOut(@Who() caller: AccountCaller): Promise<void> {
    return this.sessions.end(caller, caller.credentialId);
  }

  /** End another of your sign-ins. */
  @Delete(':sessionId')
  @Allow('account')
  @HttpCode(204)
  end(@Who() caller: AccountCaller, @IdParam('session') id: string): Promise<void> {
    return this.sessions.end(caller, id);
  }
}
