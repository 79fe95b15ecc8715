import { cashClub, WINNER } from '../support/cash';
import { foundClub, totals } from '../support/club';
import { dialogsGone, fill, follow, inspect, PHONE, press, rowsOf, see, useSite } from './browser';

const { site, admin } = useSite();
const server = { admin, club: (players, fields) => foundClub(admin, players, fields) };
const tick = (page, name) => page.getByRole('button', { name, exact: true });

/** A tick takes no second tap for a moment. */
async function openTick(page, name) {
  await page.waitForTimeout(750);
  await tick(page, name).click();
  await page.waitForTimeout(350);
}

async function tonight(terms?, entered = 4) {
  const club = await cashClub(server, terms);
  const { today: date } = await admin.read(club.path);
  const season = await club.season(undefined, { startsOn: date, endsOn: '2090-01-01' });
  const entries = club.ids.slice(0, entered);
  return { club, night: await club.tournament({ date, entries, seasonId: season.id }) };
}

it('is off until a fee is set, and shows first what a night would pay', async () => {
  const club = await foundClub(admin, 2);
  const night = await club.tournament();
  const page = await site.openAs(admin, `${night.path}/entries`, PHONE);
  await see(page, '2 here');
  expect(await page.locator('.paid-tick, a[href$="/cash"]').count()).toBe(0);

  await page.goto(`${site.origin}${club.path}/desk/cash`);
  await fill(page, { "A member's fee": '1.200', "A guest's fee": '250,50' });
  await press(page, 'Turn the cash sheet on');
  await see(page, "A member's fee: 1.200 can be read in two ways");
  await fill(page, { "A member's fee": '฿200' });
  await press(page, 'Give the first three 50, 30 and 20%');
  await press(page, 'Add a prize');
  await page.getByLabel('Paid as').last().selectOption('An amount');
  await fill(page, { Amount: '1,000' });
  await page.getByLabel('Rolls over if nobody wins it').last().check();
  await see(page, '1,750.00');
  expect(await rowsOf(page, 'The example')).toEqual([
    'Fees 4,501.00',
    'Winner 1,750.00',
    '2nd place 1,050.00',
    '3rd place 700.00',
    'Highest game 1,000.00',
    'The club keeps 1.00',
  ]);
  await inspect(page, 'cash-terms');
  await press(page, 'Turn the cash sheet on');
  await see(page, 'Members pay ฿200, and guests ฿250.50');
  const { terms } = await admin.read(`${club.path}/cash-terms`);
  expect(terms).toMatchObject({ currency: 'THB', memberFee: 20000, guestFee: 25050 });
  expect(terms.prizes[3]).toEqual({ kind: 'highest-game', amount: 100000, rollsOver: true });

  await press(page, 'Change the fees and prizes');
  await page.getByText("The club's part, and rollovers").click();
  await fill(page, { 'The club keeps, of each fee': '50' });
  await see(page, '1,101.00');
  await press(page, 'Save');
  await dialogsGone(page);
  await see(page, 'The club keeps ฿50 of each fee');
  await press(page, 'Change the fees and prizes');
  await press(page, 'Save');
  await dialogsGone(page);
  expect((await admin.read(`${club.path}/cash-terms`)).terms).toEqual({
    ...terms,
    keptPerFee: 5000,
  });
});

it('ticks once for a double tap, checks in too, and takes other amounts', async () => {
  const { night } = await tonight({}, 2);
  const page = await site.openAs(admin, `${night.path}/entries`, PHONE);
  await see(page, '฿0 taken · 2 not paid');
  await tick(page, 'Ann has ฿200 to pay').dblclick();
  await tick(page, 'Cy has ฿200 to pay').click();
  await see(page, '3 here');
  await see(page, '฿400 taken · 1 not paid');
  expect(await page.getByRole('dialog').count()).toBe(0);
  await inspect(page, 'door-with-fees');

  await openTick(page, 'Ann has paid ฿200');
  await fill(page, { 'Another amount: all that they have paid': '150,5' });
  await inspect(page, 'another-amount');
  await press(page, 'Save the amount');
  await openTick(page, 'Cy has paid ฿200');
  await press(page, 'Let them off');
  await tick(page, 'Cy is let off').waitFor();
  expect(await night.players('paid')).toBe('Ann,15050 Bo, Cy,0');
  await openTick(page, 'Cy is let off');
  await press(page, 'Not paid, or given back');
  await see(page, '฿150.50 taken · 2 not paid');
});

it("keeps a tick that did not get through, and never replaces another helper's amount", async () => {
  const { club, night } = await tonight();
  const { code } = await night.helper('Noi', 'door');
  const page = await site.device(PHONE);
  await page.goto(code.url);
  await see(page, '4 not paid');
  await page.route('**/cash**', (route) => route.abort());
  await page.route('**/cash/**', (route) => route.abort());
  await tick(page, 'Ann has ฿200 to pay').click();
  await tick(page, 'Gus has ฿300 to pay').click();
  await see(page, /Fee not saved: (Ann and Gus|Gus and Ann)/);
  await inspect(page, 'fees-not-saved');
  await admin.put(night.payment(club.ids[0]), { amount: 5000 }).expect(200);
  await page.unrouteAll();
  await see(page, '฿350 taken · 2 not paid');

  await page.route('**/cash/**', (route) => route.abort());
  await tick(page, 'Bo has ฿200 to pay').click();
  await see(page, 'Fee not saved: Bo');
  page.on('dialog', (question) => question.accept());
  await page.reload();
  await see(page, 'The page was closed before the server answered');
  await page.unrouteAll();
  await press(page, 'Try again');
  await tick(page, 'Bo has paid ฿200').waitFor();
  expect(await night.players('paid')).toBe('Ann,5000 Bo,20000 Cy, Gus,30000');
});

it('sends no old tap by itself, and sends or drops a fee with its check-in', async () => {
  const { night } = await tonight({}, 0);
  const page = await site.device(PHONE);
  await page.clock.install();
  await page.goto((await night.helper('Noi', 'door')).code.url);
  await see(page, '0 here');
  const cutWrites = () =>
    page.route('**/api/**', (route) =>
      route.request().method() === 'GET' ? route.continue() : route.abort(),
    );
  await cutWrites();
  await tick(page, 'Ann has ฿200 to pay').click();
  await see(page, 'Not checked in: Ann. Fee not saved: Ann.');
  await inspect(page, 'taps-not-sent');
  await page.clock.fastForward('03:00');
  await page.waitForTimeout(300);
  const writes = [];
  page.on('request', (request) => request.method() === 'GET' || writes.push(request.url()));
  await page.unrouteAll();
  await page.clock.runFor(9000);
  await page.waitForTimeout(300);
  expect(writes).toEqual([]);
  await press(page, 'Try again');
  await see(page, '1 here');
  await see(page, '฿200 taken');

  await cutWrites();
  await tick(page, 'Bo has ฿200 to pay').click();
  await see(page, 'Not checked in: Bo. Fee not saved: Bo.');
  await press(page, 'Drop these taps');
  await press(page, 'Drop them');
  await dialogsGone(page);
  await page.reload();
  await tick(page, 'Bo has ฿200 to pay').waitFor();
  expect(await page.locator('.failed-taps').count()).toBe(0);
});

it("balances a night with a tie and a rollover, and adds it to the season's sheet", async () => {
  const raffle = { kind: 'spot', name: 'Raffle', amount: 10000, rollsOver: true };
  const prizes = [{ kind: 'place', place: 1, percent: 75 }, raffle];
  const { club, night } = await tonight({ prizes, roundTo: 1000 });
  const [ann, bo, , gus] = club.ids;
  await night.pay(ann, bo, gus);
  await admin.put(night.pad(), totals(club.ids, [120, 120, 90, 80])).expect(201);
  await night.close();
  const page = await site.openAs(admin, `${night.path}/finish`, PHONE);
  await see(page, '฿700 taken, ฿200 in fees still owed');
  await follow(page, 'Open the cash sheet');
  await tick(page, 'Cy has ฿200 to pay').click();
  await see(page, 'Ann ฿300, Bo ฿300');
  expect(await rowsOf(page, 'Money in')).toEqual(['Fees taken 900.00', 'Total 900.00']);
  expect(await rowsOf(page, 'Where it goes')).toEqual([
    'Prizes won 600.00',
    'Rolls over 100.00',
    'The club keeps ฿200 in no prize 200.00',
    'Total 900.00',
  ]);
  await press(page, 'Hand over ฿300: Ann');
  await see(page, 'Has been handed ฿300');
  await press(page, 'Count the tin');
  await fill(page, { 'In the tin now': '1,080', 'Put in it other than fees': '500' });
  await press(page, 'Save the count');
  await see(page, 'Counted ฿1,080: ฿20 short');
  await inspect(page, 'night-cash');
  for (const [format, ending] of [
    ['PDF', '.pdf'],
    ['Excel', '.xlsx'],
  ]) {
    const download = page.waitForEvent('download');
    await press(page, `${format} of the cash sheet`);
    expect((await download).suggestedFilename()).toContain(ending);
  }

  await page.goto(`${site.origin}${club.path}/desk/cash`);
  await see(page, 'Bo is to be handed ฿300.');
  expect((await rowsOf(page, 'Nights, in THB'))[0]).toMatch(/tin ฿20 short 900.00 600.00$/);
  await inspect(page, 'season-cash');
  const download = page.waitForEvent('download');
  await press(page, "Excel of the season's sheet");
  expect((await download).suggestedFilename()).toContain('.xlsx');

  await page.goto(`${site.origin}${night.path}/cash`);
  await press(page, 'Who won Raffle?');
  await page.getByRole('dialog').getByLabel('Gus').check();
  await press(page, 'Give the prize');
  await tick(page, 'Hand over ฿100: Gus').waitFor();
  await press(page, 'Change for this night');
  await fill(page, { 'Per cent': '100' });
  await press(page, 'Save for this night');
  await dialogsGone(page);
  await see(page, 'Ann ฿400, Bo ฿400');
  await press(page, 'Hand over ฿100: Ann');
  await tick(page, 'Undo: Ann').press('Enter');
  await see(page, 'Won ฿400, and was handed ฿300');
  await press(page, "Use the club's");
  await press(page, "Use the club's");
  await see(page, 'Ann ฿300, Bo ฿300');
});

it('shows a wrong amount, settles a held prize, and reopens no prize for a late fee', async () => {
  const jackpot = { kind: 'most-baluts', amount: 10000, rollsOver: true };
  const { club, night } = await tonight({ prizes: [WINNER, jackpot] });
  const [ann, bo, , gus] = club.ids;
  const page = await site.openAs(admin, `${night.path}/cash`, PHONE);
  await see(page, 'No fees have been taken yet');
  expect(await page.getByText(/^(Added by the club|Held)/).count()).toBe(0);
  await night.pay(ann, gus);
  await admin.put(night.payment(bo), { amount: 200000 }).expect(200);
  await admin.put(night.pad(), totals(club.ids, [120, 110, 90, 80])).expect(201);
  await night.close();
  await page.goto(`${site.origin}${night.path}/finish`);
  await see(page, 'The money for Most Baluts is held');
  await follow(page, 'Open the cash sheet');
  await see(page, 'Paid ฿2,000, the fee is ฿200');
  await inspect(page, 'cash-to-settle');

  await press(page, 'Nobody won Most Baluts');
  await see(page, 'Nobody won it: it rolls over');
  await press(page, 'Hold Most Baluts again');
  await press(page, 'Who won Most Baluts?');
  await page.getByRole('dialog').getByLabel('Gus').check();
  await press(page, 'Give the prize');
  await dialogsGone(page);
  await press(page, 'All are handed over');
  await see(page, 'Has been handed ฿2,400');
  await admin.put(`${night.cash}/count`, { counted: 0 }).expect(204);
  await tick(page, 'Cy has ฿200 to pay').click();
  await see(page, '฿200 more in fees has come in. It goes to the club');
  await see(page, 'The count is out of date');
  await admin.put(night.payment(bo), { amount: 20000 }).expect(200);
  await see(page, '฿1,600 in fees has been taken back');
  await see(page, '฿1,600 more has been handed over than the tin');
  await inspect(page, 'cash-late-fees');
  await press(page, 'Work the pot out again');
  await press(page, 'Work the pot out again');
  await tick(page, 'Take back ฿1,600: Ann').waitFor();
  await dialogsGone(page);
  await press(page, 'Put the pot back');
  await see(page, 'Has been handed ฿2,400');
});

it("takes the sheet off a helper's phone when the night is closed", async () => {
  const { club, night } = await tonight();
  await night.pay(club.ids[0]);
  const page = await site.device(PHONE);
  await page.goto((await night.helper('Noi', 'door')).code.url);
  await follow(page, 'Cash');
  await see(page, 'Fees taken');
  await night.close();
  await see(page, 'its cash is now with the secretary');
  expect(await page.getByText('Fees taken').count()).toBe(0);
});

it('shows a member no cash, and has their browser ask for none', async () => {
  const { club, night } = await tonight();
  const page = await site.openAs(await club.join('member'), '/', PHONE);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(site.origin + night.path);
  await page.getByRole('link', { name: 'Seats' }).waitFor();
  expect(await page.getByRole('link', { name: 'Cash' }).count()).toBe(0);
  expect(asked.filter((url) => /cash|desk-pages/.test(url))).toEqual([]);
});

it('says beside a prize that its winner still owes the fee', async () => {
  const { club, night } = await tonight({ prizes: [{ kind: 'place', place: 1, percent: 100 }] });
  await night.pay(club.ids[1]);
  await admin.put(night.pad(), totals(club.ids, [120, 100, 90, 80])).expect(201);
  const page = await site.openAs(admin, `${night.path}/cash`, PHONE);
  await page
    .getByRole('list', { name: 'Who gets what' })
    .getByText('Still owes the fee of ฿200')
    .waitFor();
});
