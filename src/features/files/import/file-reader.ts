import { Injectable } from '@nestjs/common';
import { pick, Semaphore } from 'es-toolkit';
import { Database } from '../../../platform/database/database';
import type { Upload } from '../../../platform/server/uploads';
import { loadPlayerNames } from '../../players/player-names';
import type { ChoicesDto } from './choices.dto';
import type { ImportKind } from './layout/meanings';
import type { ResultsQueryDto } from './imports.dto';
import { readFile, type ReadFile } from './read/read-file';
import { loadRemembered } from './remembered/remembered-columns';

const LARGE_FILE_BYTES = 256 * 1024;

export interface SentFile extends Upload<ChoicesDto> {
  /** By default, what the file looks like. */
  kind?: ImportKind;
  query: ResultsQueryDto;
}

@Injectable()
export class FileReader {
  private readonly largeFiles = new Semaphore(1);

  constructor(private readonly database: Database) {}

  /** Reads a file for `work`. Large files take turns, so that the memory that they need does not add up. */
  async use<Answer>(
    clubId: string,
    { file, kind, query, choices }: SentFile,
    { isPreview }: { isPreview: boolean },
    work: (read: ReadFile) => Promise<Answer>,
  ): Promise<Answer> {
    const turn = file.length < LARGE_FILE_BYTES ? null : this.largeFiles;
    await turn?.acquire();
    try {
      const read = await readFile(clubId, file, {
        kind,
        query,
        isPreview,
        encoding: query.encoding,
        choices: pick(choices, ['columns', 'rows', 'cells', 'nights']),
        remembered: await loadRemembered(this.database.db, clubId),
        playerNames: await loadPlayerNames(this.database.db, clubId),
        thisYear: new Date().getUTCFullYear(),
      });
      return await work(read);
    } finally {
      turn?.release();
    }
  }
}
