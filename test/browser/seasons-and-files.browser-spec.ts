import { columns, foundClub } from '../support/club';
import { csv } from '../support/importing';
import {
  dialogsGone,
  fill,
  follow,
  inspect,
  LAPTOP,
  PHONE,
  press,
  rowsOf,
  see,
  useSite,
} from './browser';
import { chooseFile } from './import-page';

const { site, admin } = useSite();

async function atDesk(club, link, device) {
  const page = await site.openAs(admin, club.path, device);
  for (const name of ['Desk', link]) await follow(page, name);
  return page;
}
const list = async (club, things) => (await admin.read(`${club.path}/${things}`)).items;

it('names each import, and says what undoing it takes back and keeps', async () => {
  const club = await foundClub(admin, ['Ann']);
  await club.season();
  await club.tournament({ date: '2026-04-02' });
  const page = await atDesk(club, 'Spreadsheets', PHONE);
  async function send(kind, name, text) {
    await chooseFile(page, name, text);
    await page.getByLabel('The file holds').selectOption(kind);
    await see(page, /would (make|add)/);
    expect(await page.getByText(`: ${name}`).count()).toBe(0);
    await press(page, 'Import it');
    await see(page, `: ${name}`);
  }
  await send(
    'results',
    'april.csv',
    csv('Date,Player,G1', ...['Ann', 'Bo', 'Cy'].map((name) => `2026-04-02,${name},90`)),
  );
  await send('players', 'members.csv', csv('Name,Member No', 'Bo,7'));
  expect(await rowsOf(page, 'Earlier imports')).toEqual([
    expect.stringMatching(
      /^Roster: members.csv .*\d\. Added details or spellings for 1 player\. Undo$/,
    ),
    expect.stringMatching(
      /^Results: april.csv .* Added 2 players and 3 cards\. Put results into 1 night/,
    ),
  ]);

  await press(page, 'Undo april.csv');
  await see(page, 'It removes 1 player and 3 cards.');
  await see(page, 'It keeps what was changed or used since: 1 player.');
  await inspect(page, 'undo-import');
  await press(page, 'Undo');
  await dialogsGone(page);
  await see(page, 'Kept what was changed or used since: 1 player.');
  await inspect(page, 'import-undone');
  expect(columns(await list(club, 'players'), 'name').flat()).toEqual(['Ann', 'Bo']);
});

it('proposes the next season, asks before an overlap, and takes in nights', async () => {
  const club = await foundClub(admin, ['Ann']);
  const first = await club.season(
    { method: 'total' },
    { name: '2024/25', startsOn: '2024-09-01', endsOn: '2025-08-31' },
  );
  await club.played([[100]], { date: '2026-03-05' });
  await club.played([[70]], { date: '2025-03-06' });
  const page = await atDesk(club, 'Seasons', PHONE);

  await press(page, 'New season');
  await fill(page, { 'First day': '2025-08-01' });
  await see(page, 'These dates overlap 2024/25.');
  await press(page, 'Make it');
  await inspect(page, 'new-season');
  expect(await list(club, 'seasons')).toHaveLength(1);
  await fill(page, { 'First day': '2025-09-01' });
  await see(page, 'Take in the 1 night in these dates');
  await press(page, 'Make it');
  await dialogsGone(page);
  const [second] = await list(club, 'seasons');
  expect(second).toMatchObject({
    name: '2025/26',
    endsOn: '2026-08-31',
    shield: { method: 'total' },
  });

  await press(page, 'Take in 1 night for 2024/25');
  await inspect(page, 'take-in');
  await press(page, 'Take them in');
  await dialogsGone(page);
  expect(columns(await list(club, 'tournaments'), 'seasonId').flat()).toEqual([
    first.id,
    second.id,
  ]);
});

it('previews a schedule, changes it and removes it, and leaves a played night', async () => {
  const club = await foundClub(admin, ['Ann']);
  const season = await club.season(undefined, {
    name: 'Spring',
    startsOn: '2140-01-01',
    endsOn: '2140-03-31',
  });
  await club.played([[100]], { date: '2140-01-07', seasonId: season.id });
  const page = await atDesk(club, 'Seasons', LAPTOP);

  await press(page, 'Schedule the nights of Spring');
  await press(page, 'Show the nights');
  await see(page, '2 nights to add and 1 night to leave alone.');
  await inspect(page, 'schedule-preview');
  expect(await list(club, 'tournaments')).toHaveLength(1);
  await press(page, 'Add them to the calendar');
  await dialogsGone(page);
  await see(page, '3 Mar 2140');

  for (const link of ['Desk', 'Seasons']) await follow(page, link);
  await see(page, 'Club night: 2 nights to play, of 4 games');
  await inspect(page, 'seasons');
  await press(page, 'Change Club night in Spring');
  await fill(page, { 'Games a night': 6 });
  await press(page, 'Show the nights');
  await see(page, 'from 4 to 6 games');
  await press(page, 'Change the schedule');
  await dialogsGone(page);
  await see(page, 'Club night: 2 nights to play, of 6 games');

  await press(page, 'Remove Club night from Spring');
  await see(page, '2 nights to remove and 1 night to leave alone.');
  await press(page, 'Remove them');
  await dialogsGone(page);
  expect(columns(await list(club, 'tournaments'), 'date', 'games')).toEqual([['2140-01-07', 1]]);
});
