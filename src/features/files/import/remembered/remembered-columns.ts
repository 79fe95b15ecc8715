import { uniqBy } from 'es-toolkit';
import type { Db } from '../../../../platform/database/database';
import type { Erasers } from '../../../clubs/log/erase-in-log';
import type { ColumnChoiceDto } from '../choices.dto';
import { MEANINGS, type ImportKind } from '../layout/meanings';
import type { RememberedColumn } from '../layout/settings';
import { headingKey, meaningIn } from '../layout/words/heading-words';
import { RememberedColumns } from './remembered-columns.entity';

const MOST_REMEMBERED = 500;

export async function loadRemembered(db: Db, clubId: string): Promise<RememberedColumn[]> {
  return (await db.findOneBy(RememberedColumns, { clubId }))?.columns ?? [];
}

export async function remember(
  db: Db,
  clubId: string,
  kind: ImportKind,
  choices: ColumnChoiceDto[] = [],
): Promise<void> {
  const chosen = choices.flatMap(({ heading, column, meaning }) => {
    const known = MEANINGS[kind].find((each) => each === meaning);
    return heading && !column && known ? [{ kind, heading, meaning: known }] : [];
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
  const all = await loadRemembered(db, clubId);
  const columns = all.filter(({ heading }) => typed(heading) === heading);
  if (columns.length < all.length) await db.save(RememberedColumns, { clubId, columns });
}
