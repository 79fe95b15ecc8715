import { Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam, NumberParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { LinkDto, LinkStateDto } from '../../identity/credentials/link.dto';
import { MOST_TABLES } from '../checks/limits';
import { TableLinksService } from './table-links.service';

@ApiTags('Tournaments')
@Controller('tournaments/:tournamentId/tables/:table/link')
export class TableLinksController {
  constructor(private readonly links: TableLinksService) {}

  /** Make the link with which a table keeps its own score. The one before stops working. */
  @Post()
  @Allow('run')
  replace(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @NumberParam('table', MOST_TABLES) tableNumber: number,
  ): Promise<LinkDto> {
    return this.links.replace(access, { tournamentId, tableNumber });
  }

  /** Say when a table's link was made, and when it ends. */
  @Get()
  @Allow('run')
  read(
    @IdParam('tournament') tournamentId: string,
    @NumberParam('table', MOST_TABLES) tableNumber: number,
  ): Promise<LinkStateDto> {
    return this.links.read({ tournamentId, tableNumber });
  }

  /** End a table's link. */
  @Delete()
  @Allow('run')
  @HttpCode(204)
  revoke(
    @Access() access: ClubAccess,
    @IdParam('tournament') tournamentId: string,
    @NumberParam('table', MOST_TABLES) tableNumber: number,
  ): Promise<void> {
    return this.links.revoke(access, { tournamentId, tableNumber });
  }
}
