import { Controller, Get, SetMetadata } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Database } from '../database/database';
import { PERMISSION } from '../http/permission-key';
import { HealthDto } from './health.dto';

@ApiTags('Server')
@Controller('health')
export class HealthController {
  constructor(private readonly database: Database) {}

  /** Answers 200 while the server and its database are ready. */
  @Get()
  @SetMetadata(PERMISSION, 'anyone')
  async check(): Promise<HealthDto> {
    await this.database.db.query('SELECT 1');
    return { status: 'ok' };
  }
}
