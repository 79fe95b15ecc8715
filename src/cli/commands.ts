import { Command } from 'commander';
import { VERSION } from '../platform/config/package';

// Each command loads its own code, so that --help answers at once.
export async function runCommand(args: string[]): Promise<void> {
  const program = new Command('balut-club')
    .description('Tournament management for clubs that play the dice game Balut.')
    .version(VERSION);

  program
    .command('serve', { isDefault: true })
    .description('migrate the database, and serve (the default)')
    .action(async () => (await import('./serve.js')).serve());

  program
    .command('demo')
    .description('serve an invented club, from a temporary data folder')
    .action(async () => (await import('./demo/demo.js')).demo());

  await program.parseAsync(args, { from: 'user' });
}
