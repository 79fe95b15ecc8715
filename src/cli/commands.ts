import { Command, Option } from 'commander';
import { VERSION } from '../platform/config/package';
import type { ImportOptions } from './import/import-file';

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
    .description(
      'import results, a roster or past winners from a spreadsheet: all of it, or nothing',
    )
    .argument('<file>')
    .requiredOption('--club <slug>', 'the club to import into')
    .option('--players', 'the file is a roster, not results')
    .addOption(new Option('--honours', 'the file is of past winners').conflicts('players'))
    .option('--rule-set <id>', "stc, simple, ibf, jackpot, or a variation's id")
    .option('--season-id <id>', 'by default, the season that holds each date')
    .addOption(
      new Option('--date-order <order>', 'where the dates leave it open').choices(['dmy', 'mdy']),
    )
    .option('--our-club <name>', "which of the file's clubs is yours; the rest are guests")
    .option('--counts-for-shield', "also for another club's event, or a trophy")
    .option('--away-at <host>', "the file's one night was an away match, at this club")
    .option('--placing <place>', 'where you came in it, such as "2 of 5"')
    .option('--make-seasons', 'make the seasons that the dates need')
    .option('--games <count>', "for a night's total whose count of games the file does not give")
    .option('--date <day>', 'for results that the file gives no date, as YYYY-MM-DD')
    .option('--year <year>', "for dates that have no year: that of each sheet's first")
    .option('--era <era>', 'common or buddhist, where a year such as 69 could be either')
    .option(
      '--encoding <name>',
      'such as windows-1250, for a CSV file whose letters come out wrong',
    )
    .option('--column <heading=meaning...>', 'such as "Spieler=Player"; it is remembered')
    .option('--same <name=name...>', 'a name in the file, and the player whose it is')
    .option('--new <names...>', 'doubtful names that are new players')
    .option('--doubtful-names <all>', 'known or new, for the doubtful names that are left')
    .option('--choices <file>', 'columns, rows, cells, names, nights and seasons, in JSON')
    .option('--skip-sheet <names...>', 'sheets of the workbook that are not to be read')
    .option(
      '--dry-run',
      'show how the file is understood and what would be made, and store nothing',
    )
    .action(async (file: string, options: ImportOptions) =>
      (await import('./import/import-file.js')).importFile(file, options),
    );

  program
    .command('publish')
    .description("write a club's pages as plain files, for any website")
    .argument('<folder>')
    .option('--club <slug>', 'needed where there are several')
    .action(async (folder: string, options: { club?: string }) =>
      (await import('./publish/publish.js')).publish(folder, options),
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
    .argument('[email]', "the account's; without it, the administrators are listed")
    .action(async (email?: string) => (await import('./reset-password.js')).resetPassword(email));

  await program.parseAsync(args, { from: 'user' });
}
