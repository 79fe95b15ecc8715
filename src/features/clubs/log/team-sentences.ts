interface OfTeams {
  tournamentId: string;
  tournament: string;
  /** An undoing has that of the change that it takes back. */
  changeId: string;
}

export type TeamsAct = { how: 'moved' | 'renamed' | 'sheet' } | { how: 'lots'; seed: number };

function changeInWords(change: OfTeams & TeamsAct): string {
  const { tournament } = change;
  if (change.how === 'lots') return `Drew teams by lot in ${tournament} (seed ${change.seed}).`;
  if (change.how === 'sheet') return `Took in a team sheet for ${tournament}.`;
  if (change.how === 'renamed') return `Edited a team in ${tournament}.`;
  return `Moved players between teams in ${tournament}.`;
}

export const TEAM_SENTENCES = {
  'teams.changed': changeInWords,
  'teams.undone': ({ tournament }: OfTeams) => `Undid a change of the teams in ${tournament}.`,
};
