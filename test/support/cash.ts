import readWorkbook from 'read-excel-file/node';
import { columns, stcBoxes } from './club';
import { download } from './paper';

export const WINNER = { kind: 'place', place: 1, percent: 100 };
export const TERMS = { currency: 'THB', memberFee: 20_000, guestFee: 30_000, prizes: [WINNER] };

/** A club of Ann, Bo, Cy and the guest Gus, with the cash sheet on. */
export async function cashClub(server, terms = {}, fields = {}) {
  const { admin } = server;
  const club = await server.club(['Ann', 'Bo', 'Cy', { name: 'Gus', guest: true }], fields);
  const setTerms = (more) => admin.put(`${club.path}/cash-terms`, { ...TERMS, ...more });
  await setTerms(terms).expect(200);
  return {
    ...club,
    setTerms,
    tournament: async (more) => withCash(admin, await club.tournament(more)),
  };
}

export function withCash(admin, night) {
  const cash = `${night.path}/cash`;
  const sheet = async () => (await admin.read(cash)).sheet;
  return {
    ...night,
    cash,
    sheet,
    payment: (playerId) => `${cash}/payments/${playerId}`,
    async pay(...playerIds) {
      for (const id of playerIds) await admin.put(`${cash}/payments/${id}`, {}).expect(200);
    },
    setTerms: (more) => admin.put(`${cash}/terms`, { ...TERMS, ...more }),
    close: () => admin.make(`${night.path}/close`, { force: true }),
    players: async (...fields) => columns((await sheet()).players, 'name', ...fields).join(' '),
  };
}

export const JACKPOT = { kind: 'most-baluts', amount: 10_000, rollsOver: true };
export const RAFFLE = { kind: 'spot', name: 'Raffle', amount: 5000 };

/** Ann beats Bo, and throws a Balut if asked to. */
export function play({ admin }, club, night, balut = 0) {
  const [ann, bo] = club.ids;
  const cards = [
    { playerId: ann, boxes: stcBoxes({ balut: [balut] }) },
    { playerId: bo, boxes: stcBoxes({ fours: [4] }) },
  ];
  return admin.put(night.pad(), { cards }).expect(201);
}

/** The rows of each worksheet, below its headings. */
export async function workbookOf({ admin }, { path }) {
  const sheets = await readWorkbook((await download(admin.get(`${path}/cash.xlsx`))).body);
  return Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data.slice(1)]));
}
