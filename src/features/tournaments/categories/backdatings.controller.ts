import { Body, Controller, Delete, Get, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IdParam } from '../../../platform/http/path-parameters';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import {
  BackdatingDto,
  BackdatingListDto,
  BackdatingPreviewDto,
  NewBackdatingDto,
} from './backdatings.dto';
import { BackdatingsService } from './backdatings.service';

@ApiTags('Categories')
@Controller('clubs/:slug/categories/:categoryId/backdatings')
export class BackdatingsController {
  constructor(private readonly backdatings: BackdatingsService) {}

  /** List the changes that were made to a category in past tournaments, and still stand. */
  @Get()
  @Allow('run')
  list(
    @Access() access: ClubAccess,
    @IdParam('category') categoryId: string,
  ): Promise<BackdatingListDto> {
    return this.backdatings.list(access, categoryId);
  }

  /** See whose tournaments a backdating would change. It stores nothing. */
  @Post('preview')
  @Allow('run')
  @HttpCode(200)
  preview(
    @Access() access: ClubAccess,
    @IdParam('category') categoryId: string,
    @Body() body: NewBackdatingDto,
  ): Promise<BackdatingPreviewDto> {
    return this.backdatings.preview(access, categoryId, body);
  }

  /** Count players in a category, or out of it, at past tournaments. The roster stays as it is. */
  @Post()
  @Allow('run')
  create(
    @Access() access: ClubAccess,
    @IdParam('category') categoryId: string,
    @Body() body: NewBackdatingDto,
  ): Promise<BackdatingDto> {
    return this.backdatings.create(access, categoryId, body);
  }

  /** Take back a category's latest backdating. */
  @Delete(':backdatingId')
  @Allow('run')
  @HttpCode(204)
  undo(
    @Access() access: ClubAccess,
    @IdParam('category') categoryId: string,
    @IdParam('backdating') id: string,
  ): Promise<void> {
    return this.backdatings.undo(access, categoryId, id);
  }
}
