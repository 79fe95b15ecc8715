import { MIGRATIONS } from '../migrations';
import { Payment } from './features/cash/payments/payment.entity';
import { StoredSheet } from './features/cash/sheets/stored-sheet.entity';
import { ClubTerms } from './features/cash/terms/club-terms.entity';
import { Club } from './features/clubs/club.entity';
import { Crest } from './features/clubs/crest/crest.entity';
import { LogEntry } from './features/clubs/log/log-entry.entity';
import { Membership } from './features/clubs/members/membership.entity';
import { BackupDownload } from './features/files/backups/backup-download.entity';
import { Import } from './features/files/import/import.entity';
import { RememberedColumns } from './features/files/import/remembered/remembered-columns.entity';
import { Account } from './features/identity/accounts/account.entity';
import { Credential } from './features/identity/credentials/credential.entity';
import { Player } from './features/players/player.entity';
import { PastWinner } from './features/results/past-winners/past-winner.entity';
import { StoredCard } from './features/scoring/cards/stored-card.entity';
import { ForestalledTurn } from './features/scoring/live/forestalled-turn.entity';
import { PadRevision } from './features/scoring/pads/pad-revision.entity';
import { Pad } from './features/scoring/pads/pad.entity';
import { RuleVariation } from './features/seasons/rule-sets/rule-variation.entity';
import { Season } from './features/seasons/season.entity';
import { Backdating } from './features/tournaments/categories/backdating.entity';
import { Entry } from './features/tournaments/entries/entry.entity';
import { ClubPrizeList } from './features/tournaments/prize-lists/club-prize-list.entity';
import { RemovedEntry } from './features/tournaments/removed-entries/removed-entry.entity';
import { Draw } from './features/tournaments/seating/draw.entity';
import { DrawnSeat } from './features/tournaments/seating/drawn-seat.entity';
import { SignUp } from './features/tournaments/sign-ups/sign-up.entity';
import { Tournament } from './features/tournaments/tournament.entity';
import type { Schema } from './platform/database/database';

export const SCHEMA: Schema = {
  migrations: MIGRATIONS,
  entities: [
    Account,
    Backdating,
    BackupDownload,
    Club,
    ClubPrizeList,
    ClubTerms,
    Credential,
    Crest,
    Draw,
    Entry,
    ForestalledTurn,
    Import,
    LogEntry,
    Membership,
    Pad,
    PadRevision,
    PastWinner,
    Payment,
    Player,
    RememberedColumns,
    RemovedEntry,
    RuleVariation,
    Season,
    SignUp,
    DrawnSeat,
    StoredCard,
    StoredSheet,
    Tournament,
  ],
};
