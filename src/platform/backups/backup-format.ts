// A backup is gzipped text. Its first line is the Header. Then each table has a line "table NAME",
// and a line of JSON for each row. Its last line is END. Gzip's checksum shows any damage.

export const FORMAT = 'balut-club-backup';
export const FORMAT_VERSION = 1;
export const TABLE_MARK = 'table ';
export const END = 'end';

export interface Header {
  format: typeof FORMAT;
  version: number;
  release: string;
  madeAt: string;
  /** The schema that its rows fit. A later release restores into that, and then migrates. */
  migrations: string[];
}

/** All that writing a backup asks of a database. */
export interface Reader {
  query<Rows>(text: string): Promise<Rows>;
}

export interface TableShape {
  name: string;
  /** Quoted, and without those that are generated. */
  columns: string;
}

/** The tables that hold data, each after those that it refers to. */
export async function tablesInOrder(db: Reader): Promise<TableShape[]> {
  const tables = await db.query<(TableShape & { needs: string[] })[]>(
    `SELECT t.oid::regclass::text AS name,
       (SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FROM pg_attribute
        WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns,
       ARRAY(SELECT confrelid::regclass::text FROM pg_constraint
             WHERE conrelid = t.oid AND contype = 'f' AND confrelid <> t.oid) AS needs
     FROM pg_class t
     WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname <> 'migrations'
     ORDER BY relname`,
  );
  const ordered = new Set<TableShape>();
  const place = (table: (typeof tables)[number]): void => {
    for (const needed of tables.filter(({ name }) => table.needs.includes(name))) place(needed);
    ordered.add(table);
  };
  tables.forEach(place);
  return [...ordered];
}
