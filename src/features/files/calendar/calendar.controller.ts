import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  Param,
  Post,
  type StreamableFile,
} from '@nestjs/common';
import { ApiOkResponse, ApiTags } from '@nestjs/swagger';
import { GivesFile } from '../../../platform/server/file-routes';
import { Access, Allow, Who } from '../../identity/access/allow.decorator';
import type { AccountCaller } from '../../identity/access/caller';
import type { ClubAccess } from '../../identity/access/club-access';
import { LinkDto } from '../../identity/credentials/link.dto';
import { CalendarService } from './calendar.service';

@ApiTags('Calendar')
@Controller()
export class CalendarController {
  constructor(private readonly calendar: CalendarService) {}

  /** Make your own address for the club's iCalendar feed. Your earlier one stops working. */
  @Post('clubs/:slug/calendar-link')
  @Allow('take-part')
  replaceLink(@Access() access: ClubAccess, @Who() caller: AccountCaller): Promise<LinkDto> {
    return this.calendar.replaceLink(access, caller);
  }

  /** End your address for the feed. */
  @Delete('clubs/:slug/calendar-link')
  @Allow('take-part')
  @HttpCode(204)
  revokeLink(@Access() access: ClubAccess, @Who() caller: AccountCaller): Promise<void> {
    return this.calendar.revokeLink(access, caller);
  }

  /** Download the club's dates as they are now, for a calendar that cannot reach the server. */
  @Get('clubs/:slug/calendar.ics')
  @Allow('read')
  @GivesFile('ics')
  file(@Access() access: ClubAccess): Promise<StreamableFile> {
    return this.calendar.file(access);
  }

  /** Read the feed: each night's time, venue and notes. Its secret opens nothing else. */
  @Get('calendars/:secret.ics')
  @Allow('anyone')
  @Header('content-type', 'text/calendar; charset=utf-8')
  @ApiOkResponse({ content: { 'text/calendar': { schema: { type: 'string' } } } })
  feed(@Param('secret') secret: string): Promise<string> {
    return this.calendar.feed(secret);
  }
}
