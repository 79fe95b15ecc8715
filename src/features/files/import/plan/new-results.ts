import { nameKey } from '../../../players/name-keys';
import { Spellings } from '../../../tournaments/entries/sides';
import type { Faults } from '../read/faults';
import { isGuest, type FileEntrant, type FileTournament } from './file-tournaments';
import { nightInWords } from './night-details';
import type { PlannedEntry, PlannedTournament } from './plan';
import { compareCards, type StoredTournament } from './stored-tournaments';

/** Each of the file's entrants. One whom the club has entered already keeps their mark as a guest. */
export function entriesOf(
  { entrants }: FileTournament,
  stored: StoredTournament | undefined,
  isWhole: boolean,
): PlannedEntry[] {
  const spellings = new Spellings(isWhole ? [] : [...(stored?.entrants.values() ?? [])]);
  const hasClubs = isAmongClubs([...entrants.values()]);
  return [...entrants].map(([playerId, entrant]) => {
    const { player, rows } = entrant;
    return spellings.respell({
      playerId,
      guest: stored?.entrants.get(playerId)?.guest ?? isGuest(entrant) ?? player.guest,
      team: rows.find((row) => row.team)?.team ?? null,
      club: (hasClubs && rows.find((row) => row.club)?.club) || null,
      lastGame: rows.find((row) => row.lastGame !== undefined)?.lastGame ?? null,
    });
  });
}

/** A club's own sheet may name it in every row, which makes no standings of clubs. An export means it. */
function isAmongClubs(entrants: FileEntrant[]): boolean {
  const firsts = entrants.map(({ rows }) => rows[0]!);
  const isExported = firsts.some(({ resultsFrom, line }) => resultsFrom ?? line.texts.Guest);
  return isExported || new Set(firsts.map(({ club }) => nameKey(club ?? ''))).size > 1;
}

/** The cards that the club lacks, and how many it has. One that it has otherwise is a fault. */
export function newCardsOf(
  { entrants }: FileTournament,
  stored: StoredTournament | undefined,
  faults: Faults,
): { cards: PlannedTournament['cards']; same: number } {
  const cards: PlannedTournament['cards'] = [];
  let same = 0;
  for (const [playerId, entrant] of entrants) {
    const compared = compareCards(entrant, stored);
    same += compared.same;
    for (const { card, stored: was, given, isCountAlone } of compared.differing) {
      const advice = isCountAlone
        ? 'If an earlier import had the wrong count of games, undo it first.'
        : "Correct the cell, or the night's result.";
      const detail = `The club has ${was} for ${entrant.player.name} here, and the file ${given}.`;
      faults.at(card.line, card.column, `${detail} ${advice}`);
    }
    for (const { game, games, score, points, baluts } of compared.fresh) {
      cards.push({ playerId, game, games, score, points, baluts });
    }
  }
  return { cards, same };
}

/** An entry that the club has stays as it is. Gives the notes that say so. */
export function checkEntry(
  entrant: FileEntrant,
  { team }: PlannedEntry,
  { tournament, entrants }: StoredTournament,
  faults: Faults,
): string[] {
  const entered = entrants.get(entrant.player.id)!;
  const isEntered = (): string =>
    `${entrant.player.name} is entered in ${nightInWords(tournament)}`;
  if (isGuest(entrant) === !entered.guest) {
    const [ours, theirs] = entered.guest ? ['guest', 'member'] : ['member', 'guest'];
    const detail = `${isEntered()} as a ${ours}, and the file has a ${theirs}. Edit the entry, or the file.`;
    faults.at(entrant.rows[0]!.line, 'Player', detail);
  }
  if (!team || nameKey(team) === nameKey(entered.team ?? '')) return [];
  const ours = entered.team ?? 'no team';
  return [`${isEntered()} for ${ours}, and stays so, though the file has ${team}.`];
}
