import { ADMIN, signIn } from '../support/client';
import { foundClub, PASSWORD, totals } from '../support/club';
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

const { site, admin } = useSite();

async function signedIn(at, { email, password } = ADMIN, device = PHONE) {
  const page = await site.device(device);
  await page.goto(`${site.origin}/sign-in?then=${at}`);
  await fill(page, { Email: email, Password: password });
  await press(page, 'Sign in');
  await page.getByRole('link', { name: 'Account', exact: true }).waitFor();
  return page;
}

const choose = (page, label, option) =>
  page.getByLabel(label, { exact: true }).last().selectOption(option);
const brand = (page, name) => page.getByRole('banner').getByRole('link', { name }).waitFor();

it('keeps what was corrected for a second try at making the club', async () => {
  const page = await signedIn('/new-club');
  await fill(page, {
    "Club's name": 'Harbuor',
    'First day': '2027-06-01',
    'Last day': '2027-01-01',
  });
  await press(page, 'Make the club');
  await page.getByRole('alert').waitFor();
  await fill(page, { "Club's name": 'Harbour', 'Last day': '2027-12-31' });
  await choose(page, 'Time zone', 'Asia/Bangkok');
  await press(page, 'Make the club');
  await page.waitForURL('**/clubs/harbour/desk');
  expect(await admin.read('/clubs/harbour')).toMatchObject({
    name: 'Harbour',
    timeZone: 'Asia/Bangkok',
  });
  await admin.get('/clubs/harbuor').expect(404);
});

it("changes a club's address, and its view link goes on working", async () => {
  const [club, other] = [await foundClub(admin), await foundClub(admin)];
  const { url } = await admin.make(`${club.path}/view-link`);
  const page = await signedIn(`${club.path}/desk`);
  await follow(page, 'Club');
  await fill(page, { "Club's name": 'Renamed Too', Address: other.slug });
  await press(page, 'Save');
  await see(page, 'Bookmarks and copied addresses');
  await press(page, 'Change the address');
  await see(page, 'Another club has the address');
  await fill(page, { Address: 'new-address' });
  await press(page, 'Save');
  await see(page, 'Bookmarks and copied addresses');
  await inspect(page, 'address');
  await press(page, 'Change the address');
  await page.waitForURL('**/clubs/new-address/desk/*');
  await dialogsGone(page);
  expect(await page.getByLabel("Club's name").inputValue()).toBe('Renamed Too');
  expect(page.url()).toContain('/clubs/new-address/');
  const member = await site.device(PHONE);
  await member.goto(url);
  await member.waitForURL('**/clubs/new-address');
});

it("says which links end with a secretary's role, before it does", async () => {
  const club = await foundClub(admin, 2);
  const sam = await club.join('secretary', 'Sam');
  const night = await club.tournament();
  await sam.make(`${club.path}/invitations`, { role: 'secretary' });
  for (const link of [
    `${club.path}/view-link`,
    `${club.path}/calendar-link`,
    `${night.path}/tables/1/link`,
  ])
    await sam.make(link);
  const page = await signedIn(`${club.path}/desk`);
  await follow(page, 'Access');
  const invitation = page.getByText('An invitation for');
  await invitation.waitFor();
  await press(page, 'Role of Sam');
  await choose(page, 'Role', 'member');
  await see(page, "This ends 1 open invitation, the club's view link and 1 table link.");
  await choose(page, 'Role', 'secretary');
  await press(page, 'Save');
  await dialogsGone(page);
  await press(page, 'Remove Sam');
  await see(page, '1 table link and their calendar address.');
  await inspect(page, 'remove-secretary');
  await press(page, 'Remove');
  await dialogsGone(page);
  expect(await rowsOf(page, 'Accounts')).toEqual([
    expect.stringContaining('Administrator secretary'),
  ]);
  await invitation.waitFor({ state: 'detached' });
});

it('invites one email alone, and lets an administrator mend an account', async () => {
  const club = await foundClub(admin, 0, { name: 'Inviting Club' });
  const page = await signedIn(`${club.path}/desk`, ADMIN, LAPTOP);
  await follow(page, 'Access');
  await press(page, 'Invite someone');
  await fill(page, { 'Their email (optional)': 'ann@example.test' });
  await press(page, 'Make the link');
  const ann = await site.device(PHONE);
  await ann.goto(await page.getByRole('dialog').getByLabel('Link', { exact: true }).inputValue());
  await fill(ann, { 'Your name': 'Ann', Email: 'bo@example.test', Password: PASSWORD });
  await press(ann, 'Join');
  await see(ann, 'This invitation is for another email.');
  await fill(ann, { Email: 'ann@example.test' });
  await press(ann, 'Join');
  await brand(ann, 'Inviting Club');

  await page.goto(`${site.origin}/account`);
  await press(page, 'Edit Ann');
  await fill(page, { Email: 'ann.lee@example.test' });
  await inspect(page, 'edit-account');
  await press(page, 'Save');
  await dialogsGone(page);
  await signIn(admin.url, { email: 'ann.lee@example.test', password: PASSWORD });
});

it('says in figures what a merge changes, or why it cannot be', async () => {
  const club = await foundClub(admin, ['Rob', 'Robert', 'Mei']);
  const night = await club.tournament({ games: 2 });
  await admin.put(night.pad(1), totals(club.ids, [100, undefined, 70])).expect(201);
  await admin.put(night.pad(2), totals(club.ids, [undefined, 90, 70])).expect(201);
  const page = await signedIn(`${club.path}/desk`);
  for (const button of ['Edit Rob', 'Merge Rob']) await press(page, button);
  await choose(page, 'Into', { label: 'Mei' });
  await see(page, 'Rob and Mei both have a card for game 1 of Club night');
  await choose(page, 'Into', { label: 'Robert' });
  await see(page, 'Rob now: 100 from 1 game, place 2');
  await see(page, 'Afterwards: 190 from 2 games, place 1');
  await inspect(page, 'merge');
  await press(page, 'Merge');
  await dialogsGone(page);
  expect(await rowsOf(page, 'Roster')).toEqual([
    'Mei InviteMark as leftEdit',
    'Robert InviteMark as leftEdit',
  ]);
});

it("shows a player's other names, to remove one or add one", async () => {
  const club = await foundClub(admin, ['Ann Berg']);
  const path = `/players/${club.ids[0]}`;
  await admin.patch(path, { name: 'Ann Holm', otherNames: ['Holm, Ann'] }).expect(200);
  const page = await signedIn(`${club.path}/desk`);
  await press(page, 'Edit Ann Holm');
  await page.getByLabel('Holm, Ann').uncheck();
  await fill(page, { 'Also known as': 'Annie' });
  await inspect(page, 'other-names');
  await press(page, 'Save');
  await dialogsGone(page);
  expect((await admin.read(path)).otherNames).toEqual(['Ann Berg', 'Annie']);
});

it('anonymises, with the names and the account that were chosen', async () => {
  const club = await foundClub(admin, ['Zoë Quist', 'Mei']);
  const [zoe] = club.ids;
  const account = await club.join('member', 'Zoë Quist');
  await admin.patch(`/players/${zoe}`, { accountId: account.id }).expect(200);
  const entries = [{ playerId: zoe, team: "Zoë Quist's Four" }];
  const night = await club.played([[100]], { entries, name: 'Zoë Quist Cup' });
  const page = await signedIn(`${club.path}/desk`);
  for (const button of ['Edit Zoë Quist', 'Anonymise Zoë Quist']) await press(page, button);
  await see(page, 'Backups that were made before now');
  await inspect(page, 'anonymise');
  await page.getByLabel('Delete the account too').check();
  await press(page, 'Anonymise');
  await dialogsGone(page);
  expect(await rowsOf(page, 'Roster')).toEqual([
    'Anonymous 1 Delete',
    'Mei InviteMark as leftEdit',
  ]);
  expect((await admin.read(`${night.path}/entries/${zoe}`)).team).toBe("Anonymous 1's Four");
  expect((await admin.read(night.path)).name).toBe('Zoë Quist Cup');
  await admin.get(`/accounts/${account.id}`).expect(404);
});

it('refuses member number 7 beside 007, and keeps what was typed', async () => {
  const club = await foundClub(admin, [{ name: 'Bond', memberNo: '007' }]);
  const page = await signedIn(`${club.path}/desk`);
  await fill(page, { Name: 'Mei', 'Member no. (optional)': '7' });
  await press(page, 'Add player');
  await see(page, 'Bond has member number 007');
  await press(page, 'Put it back');
  expect(await page.getByLabel('Member no. (optional)').inputValue()).toBe('7');
  expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Mei');
});

it('sends the holder of a replaced view link to the secretary, and not to sign in', async () => {
  const club = await foundClub(admin, 0, { name: 'Viewed Club' });
  const { url } = await admin.make(`${club.path}/view-link`);
  const page = await site.device(PHONE);
  await page.goto(url);
  await brand(page, 'Viewed Club');
  const replacement = await admin.make(`${club.path}/view-link`);
  for (const address of [site.origin + club.path, site.origin, url]) {
    await page.goto(address);
    await see(page, "Ask the club's secretary for the new one.");
    expect(await page.getByRole('main').getByText('Sign in').count()).toBe(0);
  }
  await inspect(page, 'replaced-view-link');
  await page.goto(replacement.url);
  await brand(page, 'Viewed Club');
});

it('shows a signed-in outsider the club of a view link, in any tab, and still their own', async () => {
  const own = await foundClub(admin, 0, { name: 'Own Club' });
  const visited = await foundClub(admin, ['Mei'], { name: 'Visited Club' });
  const night = await visited.played([[100]]);
  const page = await signedIn(own.path, await own.join('secretary'));
  await page.goto((await admin.make(`${visited.path}/view-link`)).url);
  await brand(page, 'Visited Club');

  const tab = await page.context().newPage();
  await tab.goto(site.origin + night.path);
  await tab.getByRole('link', { name: 'Mei' }).first().click();
  await follow(tab, 'Players');
  await see(tab, 'Mei');
  for (const link of ['Account', 'Own Club', 'Desk']) await follow(tab, link);
  await fill(tab, { Name: 'Bo' });
  await press(tab, 'Add player');
  expect(await rowsOf(tab, 'Roster')).toEqual(['Bo InviteMark as leftEdit']);
});

it('signs out of a sign-in that has ended already', async () => {
  const member = await (await foundClub(admin)).join('member');
  const page = await signedIn('/account', member);
  await see(page, member.email);
  await member
    .patch('/accounts/me', { password: 'another password', currentPassword: PASSWORD })
    .expect(200);
  await press(page, 'Sign out');
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
});
