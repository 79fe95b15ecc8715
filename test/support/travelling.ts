import { omit, sortBy } from 'es-toolkit';
import { download } from './paper';

export const fileAt = async (admin, path) => (await download(admin.get(path))).body;

/** A night and its standings with no id in them, and no mark that a namesake gains on the way. */
export async function resultsAt(admin, id, hosts = null) {
  const night = await admin.read(`/tournaments/${id}`);
  const { standings, teams, lines, adjustments, ...rest } = await admin.read(
    `/tournaments/${id}/standings`,
  );
  const inOrder = (items) => sortBy(items, [(item) => JSON.stringify(item)]);
  const players = new Map(
    standings.map(({ playerId, name, guest, club, categoryIds, ...row }) => [
      playerId,
      { name: name.replace(/ \(.*/, ''), club: club ?? (guest ? null : hosts), ...row },
    ]),
  );
  const who = (key) => players.get(key) ?? (rest.cutsBy === 'teams' ? key : 'with no card');
  const { away } = night;
  return {
    ...{ name: night.name, date: night.date, trophy: night.trophy, cuts: night.cuts },
    rules: omit(night.rules, ['id']),
    away: away && [
      away.host,
      inOrder(away.placings.map((each) => ({ ...each, playerId: players.get(each.playerId) }))),
    ],
    players: inOrder([...players.values()]),
    teams: teams.map((team) => ({ ...team, playerIds: inOrder(team.playerIds.map(who)) })),
    teamSize: teams.length > 0 ? rest.teamSize : null,
    clubs: rest.clubs,
    lines: lines.map(({ through, qualified, tied, goneHome, ...line }) => [
      { ...line, by: rest.cutsBy },
      ...[through, qualified, tied, goneHome].map((keys) => inOrder(keys.map(who))),
    ]),
    adjustments: inOrder(adjustments.map(({ id, playerId, ...each }) => [who(playerId), each])),
  };
}
