import { Command, Option } from 'commander';
import { VERSION } from '../platform/config/package';
import type { ImportOptions } from './import';

const SETTINGS_HELP = `
Settings are environment variables: PORT, HOST, PUBLIC_URL, DATA_DIR, DATABASE_URL, ADMIN_EMAIL,
ADMIN_PASSWORD, WRITES_PER_MINUTE, TRUST_PROXY and LOG_LEVEL. See docs/server.md.`;

const LAN = ['--lan', 'listen on the local network, and print its address'] as const;

// Each command loads its own code, so that --help answers at once.
export async function runCommand(args: string[]): Promise<void> {
  const program = new Command('balut-club')
    .description('Tournament management for clubs that play the dice game Balut.')
    .version(VERSION)
    .addHelpText('after', SETTINGS_HELP);

  program
    .command('serve', { isDefault: true })
    .description('migrate the database, and serve (the default)')
    .option(...LAN)
    .action(async (options: { lan?: boolean }) => (await import('./serve.js')).serve(options));

  program
    .command('demo')
    .description('serve an invented club, from a temporary data folder')
    .option(...LAN)
    .action(async (options: { lan?: boolean }) => (await import('./demo/demo.js')).demo(options));

  program
    .command('import')
    .description('import results or a roster from CSV or xlsx: all of it, or nothing')
    .argument('<file>')
    .requiredOption('--club <slug>', 'the club to import into')
    .option('--players', 'the file is a roster, not results')
    .option('--rule-set <id>', "stc, simple, ibf, jackpot, or a variation's id")
    .option('--season-id <id>', 'by default, the season that holds each date')
    .addOption(
      new Option('--date-order <order>', 'where the dates leave it open').choices(['dmy', 'mdy']),
    )
    .option('--skip-sheet <names...>', 'sheets of the workbook that are not to be read')
    .option('--dry-run', 'report what would be made, and store nothing')
    .action(async (file: string, options: ImportOptions) =>
      (await import('./import.js')).importFile(file, options),
    );

  program
    .command('backup')
    .description('write all the data to one file')
    .argument('<file>')
    .action(async (file: string) => (await import('./backup.js')).backup(file));

  program
    .command('restore')
    .description('fill an empty database from a backup')
    .argument('<file>')
    .action(async (file: string) => (await import('./backup.js')).restore(file));

  program
    .command('reset-password')
    .description('print a one-time link for choosing a new password')
    .argument('<email>')
    .action(async (email: string) => (await import('./reset-password.js')).resetPassword(email));

  await program.parseAsync(args, { from: 'user' });
}
