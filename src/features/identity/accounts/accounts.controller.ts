import { Body, Controller, Delete, Get, HttpCode, Ip, Patch, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../../platform/http/page.dto';
import { IdParam } from '../../../platform/http/path-parameters';
import { Allow, Who } from '../access/allow.decorator';
import type { AccountCaller } from '../access/caller';
import { EndingLinksDto } from '../credentials/link.dto';
import { TakesPassword } from '../network/takes-password.decorator';
import { AccountDto, AccountPageDto, EditAccountDto, EditOwnAccountDto } from './accounts.dto';
import { AccountsService } from './accounts.service';

@ApiTags('Accounts')
@Controller('accounts')
export class AccountsController {
  constructor(private readonly accounts: AccountsService) {}

  /** List the server's accounts. */
  @Get()
  @Allow('administer')
  list(@Query() query: PageQueryDto): Promise<AccountPageDto> {
    return this.accounts.list(query);
  }

  /** Read your own account. */
  @Get('me')
  @Allow('account')
  readOwn(@Who() caller: AccountCaller): Promise<AccountDto> {
    return this.accounts.read(caller.accountId);
  }

  /** Edit your own account. A new password ends your other sign-ins. */
  @Patch('me')
  @Allow('account')
  @TakesPassword()
  editOwn(
    @Who() caller: AccountCaller,
    @Body() body: EditOwnAccountDto,
    @Ip() address: string,
  ): Promise<AccountDto> {
    return this.accounts.editOwn(caller, body, address);
  }

  /** Read an account. */
  @Get(':accountId')
  @Allow('administer')
  read(@IdParam('account') id: string): Promise<AccountDto> {
    return this.accounts.read(id);
  }

  /** Count the links that would end if the account were no administrator's, or were deleted. */
  @Get(':accountId/links')
  @Allow('administer')
  countLinks(@IdParam('account') id: string): Promise<EndingLinksDto> {
    return this.accounts.countAdministratorsLinks(id);
  }

  /** Mend an account's name or email, or say whether it is an administrator's. */
  @Patch(':accountId')
  @Allow('administer')
  edit(@IdParam('account') id: string, @Body() body: EditAccountDto): Promise<AccountDto> {
    return this.accounts.edit(id, body);
  }

  /** Delete an account that belongs to no club. */
  @Delete(':accountId')
  @Allow('administer')
  @HttpCode(204)
  remove(@IdParam('account') id: string): Promise<void> {
    return this.accounts.remove(id);
  }
}
