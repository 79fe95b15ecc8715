/** A category of the club's, with these players in it. */
export async function addCategory(admin, club, name, playerIds = []) {
  const { id } = await admin.make(`${club.path}/categories`, { name });
  const path = `${club.path}/categories/${id}`;
  const place = (ids, inCategory = true) =>
    admin.patch(`${path}/players`, { playerIds: ids, inCategory }).expect(200);
  await place(playerIds);
  return {
    id,
    path,
    place,
    shield: (season) => admin.read(`${season.path}/standings?category=${id}`),
    /** The names of those who are entered in it at a night. */
    async at(night) {
      const { items } = await admin.read(`${night.path}/entries`);
      return items.filter(({ categoryIds }) => categoryIds.includes(id)).map((each) => each.name);
    },
  };
}
