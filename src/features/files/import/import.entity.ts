import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FilledField } from '../../players/imported-players';
import type { StoredCard } from '../../scoring/cards/stored-card.entity';
import type { FILLED_TERMS, ImportedEntry } from '../../tournaments/bulk/imported-tournaments';
import type { Tournament } from '../../tournaments/tournament.entity';
import type { CountsDto } from './imports.dto';
import type { ImportKind } from './layout/meanings';

/** It holds no email or number, so that anonymising has nothing to erase here. */
export interface FilledPlayer {
  id: string;
  fields: FilledField[];
  /** As the import left it. */
  guest: boolean;
  /** Likewise. An import of release 0.1.0 has none. */
  left?: boolean;
}

/** The categories that a roster's file gave, by player. Only for those who were there before it. */
export type AddedCategories = Record<string, string[]>;

/** A tournament that an import put results into, as it was before. */
export interface FilledTournament {
  id: string;
  games: number;
  wasOpen: boolean;
  /** The season that the import put it in, where it had none. */
  joinedSeasonId: string | null;
  /** Its table links that could no longer write even then. */
  endedLinkIds: string[];
  /** Whether it took the file's name. Its `importedAs` then has the one that it had. */
  wasRenamed?: boolean;
  /** Where the import changed more than its games, name, season and state. */
  replaced?: Replaced;
}

/** What an import took out of a tournament, or wrote over, as it was. */
export interface Replaced extends Pick<Tournament, 'adjustments' | 'throwOffs'> {
  terms: Partial<Pick<Tournament, (typeof FILLED_TERMS)[number]>>;
  entries: Omit<ImportedEntry, 'guest'>[];
  cards: StoredCard[];
  /** Of the penalties, bonuses and throw-offs that it brought. */
  addedIds: string[];
}

/** One of a player's other names that the import rests on, kept only as its fingerprint. */
export interface NameOfPlayer {
  id: string;
  fingerprint: string;
  /** Whether undoing takes it away. */
  isAdded: boolean;
}

/** What an import changed in records that were there before it, so that undoing can put it back. */
export interface Undoing {
  tournaments: FilledTournament[];
  players: FilledPlayer[];
  categories?: AddedCategories;
  /** An import of release 0.1.0 has neither of these. */
  names?: NameOfPlayer[];
  seasonIds?: string[];
  variationIds?: string[];
}

@Entity('imports')
export class Import {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') clubId!: string;
  @Column('text') kind!: ImportKind;
  @Column('text', { nullable: true }) fileName!: string | null;
  /** Only a `stored` import shows in the club. The others are on their way in, or out. */
  @Column('text') state!: 'staging' | 'stored' | 'discarding';
  @Column('timestamptz') at!: Date;
  /** The club's version once it was stored. What the log has after that was done since. */
  @Column('bigint') version!: number;
  @Column('jsonb') created!: CountsDto;
  @Column('jsonb') undoing!: Undoing;
}
