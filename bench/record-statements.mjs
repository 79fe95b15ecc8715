// Loaded into a server: writes each statement that it sends to the file STATEMENTS, at its exit.
import { writeFileSync } from 'node:fs';
import pg from 'pg';

const statements = [];
const { query } = pg.Client.prototype;
pg.Client.prototype.query = function (text, values, ...rest) {
  statements.push([text, values]);
  return query.call(this, text, values, ...rest);
};
process.on('exit', () => writeFileSync(process.env.STATEMENTS, JSON.stringify(statements)));
