import type { INestApplicationContext } from '@nestjs/common';
import { chunk } from 'es-toolkit';
import { TeamSheetsService } from '../../features/files/team-sheets/team-sheets.service';
import type { ClubAccess } from '../../features/identity/access/club-access';

const TEAM_SIZE = 4;

const VISITORS = {
  'Riverside Club':
    'Ada Quill, Bram Oster, Chai Wongsa, Dina Farouk, Eli Marsh, Fah Boonmee, Gil Sato, Hana Vos',
  'Peak Club': 'Ivo Lenz, Jia Hui Ong, Kit Ferrer, Lotte Dahl',
};

/** The sheet has a row for each team. Its visitors come in as guests. */
export async function sendTeamSheet(
  app: INestApplicationContext,
  access: ClubAccess,
  tournamentId: string,
  hosts: string[],
): Promise<void> {
  const clubs = Object.entries({ 'Harbour Lights': hosts.join(', '), ...VISITORS });
  const teams = clubs.flatMap(([club, players]) =>
    chunk(players.split(', '), TEAM_SIZE).map((names, index) => {
      return [club, `${club} ${'ABC'[index]}`, ...names].join();
    }),
  );
  const lines = ['Club,Team,Player 1,Player 2,Player 3,Player 4', ...teams];
  const sheet = { file: Buffer.from(lines.join('\n')), choices: {}, query: {} };
  await app.get(TeamSheetsService).run(access, tournamentId, sheet);
}
