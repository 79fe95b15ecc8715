import { Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { LinkDto, ViewLinkDto } from '../../identity/credentials/link.dto';
import { ViewLinkService } from './view-link.service';

@ApiTags('Members')
@Controller('clubs/:slug/view-link')
export class ViewLinkController {
  constructor(private readonly link: ViewLinkService) {}

  /** Make the link that reads the club without an account. The one before stops working. */
  @Post()
  @Allow('run')
  replace(@Access() access: ClubAccess): Promise<LinkDto> {
    return this.link.replace(access);
  }

  /** Get the view link again, with when it was made and when it ends. */
  @Get()
  @Allow('run')
  read(@Access() access: ClubAccess): Promise<ViewLinkDto> {
    return this.link.read(access);
  }

  /** End the view link. */
  @Delete()
  @Allow('run')
  @HttpCode(204)
  revoke(@Access() access: ClubAccess): Promise<void> {
    return this.link.revoke(access);
  }
}
