import { Module, type DynamicModule } from '@nestjs/common';
import { Settings } from './config/settings';
import { Database } from './database/database';
import { AnswerCache } from './http/answer-cache';
import { HealthController } from './server/health.controller';

@Module({})
export class PlatformModule {
  static with(settings: Settings, database: Database): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      controllers: [HealthController],
      providers: [
        { provide: Settings, useValue: settings },
        { provide: Database, useValue: database },
        AnswerCache,
      ],
      exports: [Settings, Database, AnswerCache],
    };
  }
}
