import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Allow, Who } from '../access/allow.decorator';
import type { Caller } from '../access/caller';
import { LinkDto } from '../credentials/link.dto';
import { TakesPassword } from '../network/takes-password.decorator';
import { NewSessionDto } from '../sessions/sessions.dto';
import { ResetPasswordDto } from './accounts.dto';
import { PasswordResetsService } from './password-resets.service';

@ApiTags('Accounts')
@Controller()
export class PasswordResetsController {
  constructor(private readonly resets: PasswordResetsService) {}

  /** Make a link with which an account's owner chooses a new password. It works once, for a day. */
  @Post('accounts/:accountId/reset-link')
  @Allow('administer')
  issueLink(@Who() caller: Caller, @IdParam('account') id: string): Promise<LinkDto> {
    return this.resets.issueLink({ id }, caller);
  }

  /** Set a new password with a reset link's token, and sign in. All other sign-ins end. */
  @Post('password-resets')
  @Allow('anyone')
  @TakesPassword()
  reset(@Body() body: ResetPasswordDto): Promise<NewSessionDto> {
    return this.resets.reset(body);
  }
}
