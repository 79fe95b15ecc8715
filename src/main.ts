#!/usr/bin/env node
import { runCommand } from './cli/commands';
import { StartError } from './platform/config/start-error';

runCommand(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof StartError ? error.message : error);
  process.exit(1);
});
