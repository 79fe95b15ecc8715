import { omit, uniq, uniqBy } from 'es-toolkit';
import { Any } from 'typeorm';
import type { Db } from '../../../../platform/database/database';
import { Problem } from '../../../../platform/http/problem';
import { Player } from '../../../players/player.entity';
import { StoredCard } from '../../../scoring/cards/stored-card.entity';
import { FILLED_TERMS } from '../../../tournaments/bulk/imported-tournaments';
import { Entry } from '../../../tournaments/entries/entry.entity';
import type { Tournament } from '../../../tournaments/tournament.entity';
import { Import, type FilledTournament, type Replaced } from '../import.entity';
import type { ChangesSince } from './changes-since';

/** An event's first file made its night and its guests. Undone before its correction, it would leave them for good. */
export function refuseIfCorrected({ id, undoing }: Import, { laterImports }: ChangesSince): void {
  const corrections = undoing.tournaments.filter(({ replaced }) => replaced?.cards.length);
  const isCorrected = laterImports
    .flatMap((later) => later.undoing.tournaments)
    .filter((night) => !corrections.some((corrected) => corrected.id === night.id))
    .some(({ replaced }) => replaced?.cards.some(({ importId }) => importId === id));
  if (!isCorrected) return;
  throw Problem.conflict('import-corrected', 'A later file corrected this one. Undo that first.');
}

/**
 * What can still be put back of all that an import replaced in one tournament. Null where a later
 * import has replaced things in it too: that one's undoing then puts back both.
 */
export async function stillReplaced(
  db: Db,
  { id: importId, clubId }: Import,
  { id: tournamentId, replaced }: FilledTournament,
  since: ChangesSince,
): Promise<Replaced | null> {
  const later = since.laterImports.flatMap(({ undoing }) => undoing.tournaments);
  if (!replaced || later.some((each) => each.id === tournamentId && each.replaced)) return null;

  const now = await withMergesFollowed(db, clubId, replaced);
  const entries = await db.findBy(Entry, { tournamentId });
  const entered = new Set(entries.map(({ playerId }) => playerId));
  const importIds = uniq(replaced.cards.map((card) => card.importId!));
  const stored = await db.findBy(Import, { id: Any(importIds), state: 'stored' });
  const keyOf = ({ playerId, game }: StoredCard): string => `${playerId} ${game}`;
  const staying = (await db.findBy(StoredCard, { tournamentId })).filter(
    (card) => card.importId !== importId,
  );
  const taken = new Set(staying.map(keyOf));
  const mayReturn = (card: StoredCard): boolean =>
    entered.has(card.playerId) &&
    !taken.has(keyOf(card)) &&
    stored.some(({ id }) => id === card.importId);

  const edited = since.tournaments.get(tournamentId);
  const setAgain = FILLED_TERMS.filter((term) => edited?.has(term === 'rules' ? 'ruleSet' : term));
  const isEdited = (playerId: string): boolean =>
    since.entries.some(
      (entry) => entry.tournamentId === tournamentId && entry.playerId === playerId,
    );
  return {
    ...now,
    terms: omit(now.terms, setAgain),
    entries: now.entries.filter(({ playerId }) => !isEdited(playerId)),
    cards: uniqBy(now.cards.filter(mayReturn), keyOf),
  };
}

/** Leaves out the players who have been deleted since. */
async function withMergesFollowed(db: Db, clubId: string, replaced: Replaced): Promise<Replaced> {
  const records = await db.find(Player, {
    select: { id: true, mergedInto: true },
    where: { clubId },
  });
  const nowId = new Map(records.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
  const follow = <Item extends { playerId: string | null }>(items: Item[]): Item[] =>
    items.flatMap((item) => {
      const playerId = item.playerId && nowId.get(item.playerId);
      return playerId === undefined ? [] : [{ ...item, playerId }];
    });
  const { terms, entries, cards, adjustments, throwOffs } = replaced;
  const { away } = terms;
  return {
    ...replaced,
    terms: { ...terms, ...(away && { away: { ...away, placings: follow(away.placings) } }) },
    entries: follow(entries),
    cards: follow(cards),
    adjustments: follow(adjustments),
    throwOffs: throwOffs.map((throwOff) => {
      const order = throwOff.order.map((key) => nowId.get(key) ?? key);
      return { ...throwOff, order };
    }),
  };
}

export function withReplacedPutBack(tournament: Tournament, replaced: Replaced | null): Tournament {
  if (!replaced) return tournament;
  return {
    ...tournament,
    ...replaced.terms,
    adjustments: [...replaced.adjustments, ...notAddedBy(replaced, tournament.adjustments)],
    throwOffs: [...replaced.throwOffs, ...notAddedBy(replaced, tournament.throwOffs)],
  };
}

/** As though one import had replaced all that two did. */
export function bothReplaced(earlier: Replaced | undefined, later: Replaced): Replaced {
  if (!earlier) return later;
  return {
    terms: { ...later.terms, ...earlier.terms },
    entries: uniqBy([...earlier.entries, ...later.entries], ({ playerId }) => playerId),
    cards: [...earlier.cards, ...later.cards],
    adjustments: [...earlier.adjustments, ...notAddedBy(earlier, later.adjustments)],
    throwOffs: [...earlier.throwOffs, ...notAddedBy(earlier, later.throwOffs)],
    addedIds: [...earlier.addedIds, ...later.addedIds],
  };
}

function notAddedBy<Item extends { id: string }>({ addedIds }: Replaced, items: Item[]): Item[] {
  return items.filter(({ id }) => !addedIds.includes(id));
}
