import writeXlsx from 'write-excel-file/node';

/** A club with a season of totals, and ways to send it files. */
export async function importingClub(server, players = 0) {
  const club = await server.club(players);
  const season = await club.season({ method: 'total' });
  const upload = (path, file, choices?) => {
    const request = server.admin.post(`${club.path}/imports/${path}`);
    if (!choices) return request.type('bin').send(Buffer.from(file));
    return request
      .field('choices', JSON.stringify(choices))
      .attach('file', Buffer.from(file), 'file');
  };
  return {
    ...club,
    seasonId: season.id,
    results: (file, query = 'ruleSet=stc', choices?) => upload(`results?${query}`, file, choices),
    roster: (file, query = '', choices?) => upload(`players?${query}`, file, choices),
    honours: (file, query = '', choices?) => upload(`honours?${query}`, file, choices),
    preview: async (file, query = 'ruleSet=stc', choices?) =>
      (await upload(`preview?${query}`, file, choices).expect(200)).body,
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
