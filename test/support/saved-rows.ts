/** Copies every table aside. The function that it gives puts the database back as it is now. */
export async function saveRows(sql) {
  const found = await sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`);
  const forEachTable = (statement) => found.map(({ tablename }) => statement(tablename)).join(';');
  await sql(`
    DROP SCHEMA IF EXISTS saved CASCADE;
    CREATE SCHEMA saved;
    ${forEachTable((table) => `CREATE TABLE saved.${table} AS TABLE ${table}`)}`);

  // As a replica it checks no foreign key, so the order of the tables does not matter.
  return () =>
    sql(`
      SET LOCAL session_replication_role = replica;
      ${forEachTable((table) => `DELETE FROM ${table}; INSERT INTO ${table} TABLE saved.${table}`)}`);
}
