import writeXlsx from 'write-excel-file/node';

/** A club with a season of totals, and ways to send it files. */
export async function importingClub(server, players = 0) {
  const club = await server.club(players);
  const season = await club.season({ method: 'total' });
  const upload = (path, file) =>
    server.admin.post(`${club.path}/imports/${path}`).type('bin').send(Buffer.from(file));
  return {
    ...club,
    seasonId: season.id,
    results: (file, query = 'ruleSet=stc') => upload(`results?${query}`, file),
    roster: (file, query = '') => upload(`players?${query}`, file),
    shield: async () =>
      Object.fromEntries((await season.shield()).standings.map((row) => [row.name, row.value])),
    list: async (things) => (await server.admin.read(`${club.path}/${things}`)).items,
  };
}

export const csv = (...lines) => `${lines.join('\n')}\n`;

/** From {sheet name: rows}. */
export function workbook(sheets) {
  const toCell = (value) =>
    value instanceof Date ? { value, type: Date, format: 'dd/mm/yyyy' } : value;
  const data = Object.entries(sheets).map(([sheet, rows]) => ({
    sheet,
    data: rows.map((row) => row.map(toCell)),
  }));
  return writeXlsx(data).toBuffer();
}

export const placesOf = ({ body }) => body.errors.map(({ row, column }) => `${row} ${column}`);
