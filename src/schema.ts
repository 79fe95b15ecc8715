import { MIGRATIONS } from '../migrations';
import { Credential } from './features/access/credential.entity';
import { Account } from './features/accounts/account.entity';
import { Club } from './features/clubs/club.entity';
import { LogEntry } from './features/clubs/log-entry.entity';
import { Membership } from './features/clubs/membership.entity';
import { Import } from './features/imports/import.entity';
import { Player } from './features/players/player.entity';
import { RuleVariation } from './features/rule-sets/rule-variation.entity';
import { Season } from './features/seasons/season.entity';
import { Draw } from './features/seating/draw.entity';
import { Entry } from './features/tournaments/entry.entity';
import { RemovedEntry } from './features/tournaments/removed-entry.entity';
import { Tournament } from './features/tournaments/tournament.entity';
import type { Schema } from './platform/database/database';

export const SCHEMA: Schema = {
  migrations: MIGRATIONS,
  entities: [
    Account,
    Club,
    Credential,
    Draw,
    Entry,
    Import,
    LogEntry,
    Membership,
    Player,
    RemovedEntry,
    RuleVariation,
    Season,
    Tournament,
  ],
};
