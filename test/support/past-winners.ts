/** The honours board as lines of words. A winner who is linked to a player is in [brackets]. */
export async function boardOf(reader, club) {
  const { boards } = await reader.read(`${club.path}/honours`);
  const inWords = ({ playerId, name }) => (playerId ? `[${name}]` : name);
  return boards.flatMap(({ trophy, lines }) =>
    lines.map(
      ({ year, label, winners }) =>
        `${trophy ?? 'Shield'} ${label ?? year}: ${winners.map(inWords).join(', ')}`,
    ),
  );
}

export function pastWinnersOf(admin, club) {
  const list = `${club.path}/past-winners`;
  return {
    list,
    add: (year, trophy, name, more = {}) => admin.make(list, { year, trophy, name, ...more }),
    board: () => boardOf(admin, club),
  };
}
