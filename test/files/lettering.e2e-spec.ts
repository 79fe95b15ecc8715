import { download, readPdf } from '../support/paper';
import { useServer } from '../support/server';

const server = useServer();
const NOTE = 'Someletterscannotbeprintedhere';

async function printed(names) {
  const club = await server.club(names);
  const night = await club.tournament();
  await server.admin
    .put(`${night.path}/games/1/seating`, {
      tables: [{ table: 1, playerIds: club.ids }],
    })
    .expect(200);
  return {
    seating: () => server.admin.get(`${night.path}/seating.pdf`),
    pads: () => server.admin.post(`${night.path}/pads.pdf`),
  };
}

it('prints names in their own scripts, with nothing to announce', async () => {
  const names = ['김민준', '山﨑', '𠮷田', 'முருகன்', 'कमल', 'محمد', 'שרה', 'Արամ'];
  const { seating } = await printed(names);
  const { text } = await readPdf(seating());
  expect(names.filter((name) => !text.includes(name))).toEqual([]);
  expect(text).not.toContain(NOTE);
  expect((await download(seating())).headers).not.toHaveProperty('respelt-text');
});

it('spells out a word that its font would misshape', async () => {
  const { seating } = await printed(['သင်္ကြန်', 'မောင်']);
  const told = (await download(seating())).headers['respelt-text'];
  expect(decodeURIComponent(told)).toBe('သင်္ကြန်');
});

it('prints the words of a Hebrew name from right to left', async () => {
  const { seating } = await printed(['שרה כהן', 'Ann']);
  // The reader gives the words as they stand from the left, so the surname comes first.
  expect((await readPdf(seating())).text).toContain(['כהן', 'שרה'].join(''));
});

it.each(['seating', 'pads'])(
  'spells out in the %s what the fonts lack, and says so',
  async (what) => {
    const request = (await printed(['አበበ Bikila', 'Ann 🎲', 'Bo \ue000']))[what];
    const { text } = await readPdf(request());
    for (const part of ["['abebe]Bikila", 'Ann[:game_die:]', 'Bo[U+E000]', NOTE])
      expect(text).toContain(part);
    const told = (await download(request())).headers['respelt-text'];
    expect(decodeURIComponent(told).split(',').sort()).toEqual(['አበበ', '🎲', '\ue000']);
  },
);
