import { uniqBy } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import type { Erasers } from '../../../clubs/log/erase-in-log';
import type { ColumnChoiceDto } from '../choices.dto';
import type { Import } from '../import.entity';
import { MEANINGS } from '../layout/meanings';
import type { RememberedColumn } from '../layout/settings';
import { headingKey, meaningIn } from '../layout/words/heading-words';
import { RememberedColumns, type StoredColumn } from './remembered-columns.entity';

const MOST_REMEMBERED = 500;

export async function loadRemembered(db: Db, clubId: string): Promise<StoredColumn[]> {
  return (await db.findOneBy(RememberedColumns, { clubId }))?.columns ?? [];
}

export async function remember(
  db: Db,
  { id: importId, clubId, kind }: Import,
  choices: ColumnChoiceDto[] = [],
): Promise<void> {
  const chosen = choices.flatMap(({ heading, column, meaning }) => {
    const known = MEANINGS[kind].find((each) => each === meaning);
    return heading && !column && known ? [{ kind, heading, meaning: known, importId }] : [];
  });
  if (chosen.length === 0) return;
  const all = [...chosen.toReversed(), ...(await loadRemembered(db, clubId))];
  const latest = uniqBy(all, (each) => `${each.kind} ${headingKey(each.heading)}`);
  await db.save(RememberedColumns, {
    clubId,
    columns: latest.filter(isWorthKeeping).slice(0, MOST_REMEMBERED),
  });
}

/** To leave out a game or a check is for one file alone. The next would lose it unseen. */
function isWorthKeeping({ kind, heading, meaning }: RememberedColumn): boolean {
  const own = meaningIn(heading, kind === 'honours');
  if (own === meaning) return false;
  const isOfFigures = /^(Game|Score|Total|Grand total)/.test(own ?? '') || /\d/.test(heading);
  return meaning !== 'Not read' || !isOfFigures;
}

/** In a grid, a heading can be a player's name. */
export async function eraseInRemembered(db: Db, clubId: string, { typed }: Erasers): Promise<void> {
  await forget(db, clubId, ({ heading }) => typed(heading) !== heading);
}

/** A wrong meaning may be why it is undone. */
export function forgetColumnsOf(db: Db, clubId: string, importId: string): Promise<void> {
  return forget(db, clubId, (column) => column.importId === importId);
}

async function forget(
  db: Db,
  clubId: string,
  isGoing: (column: StoredColumn) => boolean,
): Promise<void> {
  const all = await loadRemembered(db, clubId);
  const columns = all.filter((column) => !isGoing(column));
  if (columns.length < all.length) await db.save(RememberedColumns, { clubId, columns });
}
