import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { RescoringPreviews } from './rescoring-previews.service';
import { RescoredDto, RescoringDto, RescoringPreviewDto } from './rescoring.dto';
import { RescoringService } from './rescoring.service';

@ApiTags('Rule sets')
@Controller('clubs/:slug')
export class RescoringController {
  constructor(
    private readonly rescoring: RescoringService,
    private readonly previews: RescoringPreviews,
  ) {}

  /** See what rescoring would do to cards, ranks, prizes, Shields and prize money. Nothing is changed. */
  @Post('previews/rescore')
  @Allow('run')
  @HttpCode(200)
  preview(@Access() access: ClubAccess, @Body() body: RescoringDto): Promise<RescoringPreviewDto> {
    return this.previews.of(access, body);
  }

  /** Give tournaments other rules of the same game, and score their cards again: all of them, or none. */
  @Post('rescore')
  @Allow('run')
  @HttpCode(200)
  rescore(@Access() access: ClubAccess, @Body() body: RescoringDto): Promise<RescoredDto> {
    return this.rescoring.rescore(access, body);
  }
}
