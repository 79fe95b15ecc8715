import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Allow } from '../access/allow.decorator';
import { TakesPassword } from '../network/takes-password.decorator';
import { NewSessionDto } from '../sessions/sessions.dto';
import { NewAccountDto } from './accounts.dto';
import { SetupService } from './setup.service';

@ApiTags('Accounts')
@Controller('setup')
export class SetupController {
  constructor(private readonly setup: SetupService) {}

  /** Make the first administrator, with the token of the link that the server printed. */
  @Post()
  @Allow('anyone')
  @TakesPassword()
  complete(@Body() body: NewAccountDto): Promise<NewSessionDto> {
    return this.setup.complete(body);
  }
}
