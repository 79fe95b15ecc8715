// The baseline for reads: node:http, sending the bytes of one file.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const bytes = readFileSync(process.env.FILE);
const headers = {
  'content-type': 'application/json',
  'content-length': bytes.length,
  ...JSON.parse(process.env.HEADERS ?? '{}'),
};
createServer((_, response) => response.writeHead(200, headers).end(bytes)).listen(
  process.env.PORT,
  '127.0.0.1',
  () => console.log('ready'),
);
