import { Controller, Delete, Get, HttpCode, Put, Res } from '@nestjs/common';
import { ApiOkResponse, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { BINARY } from '../../../platform/server/file-routes';
import { TakesBytes, UploadedBytes } from '../../../platform/server/uploads';
import { Access, Allow } from '../../identity/access/allow.decorator';
import type { ClubAccess } from '../../identity/access/club-access';
import { CrestDto } from './crest.dto';
import { CrestService } from './crest.service';
import { PICTURE_UPLOAD } from './read-picture';

@ApiTags('Clubs')
@Controller('clubs/:slug')
export class CrestController {
  constructor(private readonly crests: CrestService) {}

  /** Read the club's crest. */
  @Get('crest.png')
  @Allow('read')
  @ApiOkResponse({ content: { 'image/png': { schema: BINARY } } })
  @ApiResponse({ status: 304, description: 'If-None-Match carries the present ETag.' })
  async read(
    @Access() access: ClubAccess,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer> {
    const { png, etag } = await this.crests.read(access);
    void reply.type('image/png').headers({
      etag,
      'cache-control': 'private, no-cache',
      'content-disposition': 'inline; filename="crest.png"',
    });
    return png;
  }

  /** Make a picture the club's crest. */
  @Put('crest')
  @Allow('run')
  @TakesBytes(PICTURE_UPLOAD)
  set(@Access() access: ClubAccess, @UploadedBytes() file: Buffer): Promise<CrestDto> {
    return this.crests.set(access, file);
  }

  /** Remove the club's crest. */
  @Delete('crest')
  @Allow('run')
  @HttpCode(204)
  remove(@Access() access: ClubAccess): Promise<void> {
    return this.crests.remove(access);
  }
}
