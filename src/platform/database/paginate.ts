import {
  QueryFailedError,
  type EntityTarget,
  type FindManyOptions,
  type ObjectLiteral,
} from 'typeorm';
import type { Page, PageQueryDto } from '../http/page.dto';
import { Problem } from '../http/problem';
import type { Db } from './database';

const DEFAULT_LIMIT = 100;

export interface Listing<Row> extends Pick<FindManyOptions<Row>, 'where' | 'relations'> {
  /** The order. Together they tell any two rows apart. */
  by: (keyof Row & string)[];
  direction?: 'ASC' | 'DESC';
}

/** A cursor holds the last row's sort key, so rows that come or go meanwhile shift no page. */
export async function paginate<Row extends ObjectLiteral>(
  db: Db,
  entity: EntityTarget<Row>,
  { by, direction = 'ASC', ...options }: NoInfer<Listing<Row>>,
  { limit = DEFAULT_LIMIT, cursor }: PageQueryDto,
): Promise<Page<Row>> {
  const rows = db.createQueryBuilder(entity, 'listed').setFindOptions(options);
  const columns = by.map((property) => `${rows.alias}.${property}`);
  for (const column of columns) rows.addOrderBy(column, direction);
  if (cursor) {
    const after = readCursor(cursor, by.length);
    const beyond = direction === 'ASC' ? '>' : '<';
    rows.andWhere(`(${columns.join(', ')}) ${beyond} (:...after)`, { after });
  }
  const fetched = await rows
    .limit(limit + 1)
    .getMany()
    .catch((error: unknown) => {
      throw cursor && isDataError(error) ? badCursor() : error;
    });

  const items = fetched.slice(0, limit);
  const last = items.at(-1);
  if (!last || fetched.length <= limit) return { items, next: null };
  const key = by.map((property) => asText(last[property]));
  return { items, next: Buffer.from(key.join('\n')).toString('base64url') };
}

export function mapPage<Row, Item>(page: Page<Row>, toItem: (row: Row) => Item): Page<Item> {
  return { items: page.items.map(toItem), next: page.next };
}

function readCursor(cursor: string, length: number): string[] {
  const key = Buffer.from(cursor, 'base64url').toString().split('\n');
  if (key.length !== length) throw badCursor();
  return key;
}

function asText(value: unknown): string {
  return value instanceof Date ? value.toISOString() : String(value);
}

/** PostgreSQL's class 22: a value that does not fit its column's type. */
function isDataError(error: unknown): boolean {
  return (
    error instanceof QueryFailedError && 'code' in error && String(error.code).startsWith('22')
  );
}

function badCursor(): Problem {
  return Problem.invalidField(
    'cursor',
    'cursor must be the "next" of an earlier page of this list.',
  );
}

/** For a list that is short enough to load whole. Its cursor is a position. */
export function paginateLoaded<Item>(all: Item[], query: PageQueryDto): Page<Item> {
  const { limit = DEFAULT_LIMIT, cursor = '0' } = query;
  if (!/^\d+$/.test(cursor)) throw badCursor();
  const end = Number(cursor) + limit;
  return { items: all.slice(Number(cursor), end), next: end < all.length ? String(end) : null };
}
