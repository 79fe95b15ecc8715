import { sumBy } from 'es-toolkit';
import type { CountedCard } from '../../../../domain/ranking/result';
import type { FilledField } from '../../../players/imported-players';
import type { Player } from '../../../players/player.entity';
import type { PastWinner } from '../../../results/past-winners/past-winner.entity';
import type { ImportedCard } from '../../../scoring/cards/imported-cards';
import type { RuleVariation } from '../../../seasons/rule-sets/rule-variation.entity';
import type { Season } from '../../../seasons/season.entity';
import type { ImportedEntry } from '../../../tournaments/bulk/imported-tournaments';
import type { Tournament } from '../../../tournaments/tournament.entity';
import type { CountsDto, ImportedNightDto, SimilarNameDto } from '../imports.dto';
import type { FileClubsDto, FileNameDto, ImportPreviewDto, NeededSeasonDto } from '../preview.dto';

export interface PlannedEntry {
  playerId: string;
  guest: boolean;
  team: string | null;
  club: string | null;
  lastGame: number | null;
}

/** It keeps a player in the stage of that game, as a seat would. */
export type Absence = Pick<ImportedCard, 'playerId' | 'game' | 'status'>;

export interface PlannedTournament {
  /** As it is to be. */
  tournament: Tournament;
  outcome: ImportedNightDto['outcome'];
  season: string | null;
  /** As it is stored. Null for one that is made. */
  before: Tournament | null;
  entries: PlannedEntry[];
  /** Entries that the club has, with the terms that the hosts' file gives them. */
  changedEntries: PlannedEntry[];
  /** By player: the games whose cards an earlier import brought, and this one takes out. */
  replaced: Map<string, number[]>;
  cards: CountedCard[];
  absences: Absence[];
  /** Those of the cards' players who are guests that night. */
  guestIds: Set<string>;
}

/** A name by which the file knows a player, other than their present one. */
export interface UsedName {
  /** As the file has it. It is not stored. */
  name: string;
  player: Player;
  fingerprint: string;
  /** Whether the import gives it to them. */
  isAdded: boolean;
}

/** All that an import would store. Making it changes nothing, so a dry run stops there. */
export interface Plan {
  /** These two are right even where the file has faults. */
  names: FileNameDto[];
  neededSeasons: NeededSeasonDto[];
  similarNames: SimilarNameDto[];
  knownPlayers: Player[];
  newPlayers: Player[];
  /** One with no `fields` gains only a name, or a category. */
  updatedPlayers: { player: Player; fields: FilledField[] }[];
  namesUsed: UsedName[];
  /** By player. Only a roster's plan has them. */
  addedCategories?: Map<string, string[]>;
  knownSeasons: Season[];
  newSeasons: Season[];
  tournaments: PlannedTournament[];
  /** Only a plan of results has these four. The warnings are among the notes too. */
  warnings?: string[];
  newVariations?: RuleVariation[];
  clubs?: FileClubsDto | null;
  away?: ImportPreviewDto['away'];
  /** Only a plan of honours has them. */
  pastWinners?: PastWinner[];
  /** Tournaments whose stored cards it was compared with. */
  consulted: string[];
  alreadyStored: number;
  idleRows: number;
  notes: string[];
}

/** What the plan of a file with no scores has for them. */
export const NO_RESULTS = {
  neededSeasons: [],
  knownSeasons: [],
  newSeasons: [],
  tournaments: [],
  consulted: [],
  alreadyStored: 0,
  idleRows: 0,
  notes: [],
} satisfies Partial<Plan>;

export function countsOf({ newPlayers, tournaments, pastWinners }: Plan): CountsDto {
  return {
    players: newPlayers.length,
    tournaments: tournaments.filter(({ outcome }) => outcome === 'made').length,
    cards: sumBy(tournaments, ({ cards }) => cards.length),
    ...(pastWinners && { pastWinners: pastWinners.length }),
  };
}

/** Whether storing it would change nothing. */
export function isIdle({
  newPlayers,
  updatedPlayers,
  tournaments,
  pastWinners = [],
}: Plan): boolean {
  return [newPlayers, updatedPlayers, tournaments, pastWinners].every(({ length }) => length === 0);
}

export function entriesIn(tournaments: PlannedTournament[]): ImportedEntry[] {
  return tournaments.flatMap(({ tournament, entries }) =>
    entries.map((entry) => ({ ...entry, tournamentId: tournament.id })),
  );
}

export function cardsIn(tournaments: PlannedTournament[]): ImportedCard[] {
  const blank = { games: 1, score: null, points: null, baluts: null } as const;
  return tournaments.flatMap(({ tournament: { id: tournamentId }, cards, absences }) => [
    ...cards.map((card): ImportedCard => ({ ...card, tournamentId, status: 'counted' })),
    ...absences.map((absence): ImportedCard => ({ ...absence, ...blank, tournamentId })),
  ]);
}
