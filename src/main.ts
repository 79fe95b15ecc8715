#!/usr/bin/env node
import { runCommand } from './cli/commands';
import { StartError } from './platform/config/start-error';
import { explainMissingRights } from './platform/database/postgres/postgres-server';
import { Problem } from './platform/http/problem';

// Whatever this process writes is a club's data, and for its owner alone.
process.umask(0o077);

runCommand(process.argv.slice(2)).catch((thrown: unknown) => {
  const error = explainMissingRights(thrown);
  // The operating system's own messages name the file and the cause.
  const isPlain =
    error instanceof StartError || error instanceof Problem || 'syscall' in Object(error);
  console.error(isPlain ? (error as Error).message : error);
  process.exit(1);
});
