import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PageQueryDto } from '../../platform/http/page.dto';
import { Allow } from '../identity/access/allow.decorator';
import { PublicClubPageDto } from './clubs.dto';
import { ClubsService } from './clubs.service';

@ApiTags('Clubs')
@Controller('public-clubs')
export class PublicClubsController {
  constructor(private readonly clubs: ClubsService) {}

  /** List the clubs that anyone may read. */
  @Get()
  @Allow('anyone')
  list(@Query() query: PageQueryDto): Promise<PublicClubPageDto> {
    return this.clubs.listPublic(query);
  }
}
