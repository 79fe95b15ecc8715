import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { ADMIN } from '../support/client';
import { foundClub } from '../support/club';
import { dialogsGone, fill, inspect, PHONE, press, see, useSite } from './browser';
import { FEATURES, isNewer, makeOld } from './old-browser';

const { site, admin } = useSite();

async function oldPhone() {
  const phone = await site.device(PHONE);
  await makeOld(phone);
  return phone;
}

describe('a browser of the age of iOS 15', () => {
  it('lacks the newer built-ins, in these tests', async () => {
    const phone = await oldPhone();
    await phone.goto(`${site.origin}/licences.txt`);
    const left = await phone.evaluate(
      () =>
        [[].toSorted, [].at, Object.hasOwn, AbortSignal.timeout, window.HTMLDialogElement].filter(
          Boolean,
        ).length,
    );
    expect(left).toBe(0);
  });

  it('keeps score at a table', async () => {
    const club = await foundClub(admin, ['Ann', 'Bo']);
    const night = await club.tournament();
    await admin.put(`${night.path}/games/1/seating`, {
      tables: [{ table: 1, playerIds: club.ids }],
    });
    const phone = await oldPhone();
    await phone.goto((await admin.make(`${night.path}/tables/1/link`)).url);
    for (const name of ['Start, turn by turn', 'Sixes', '18', 'Fours', '8'])
      await press(phone, name);
    await see(phone, 'All sent');
    expect((await admin.read(night.pad())).cards).toMatchObject([{ score: 18 }, { score: 8 }]);
  });

  it("opens the club's pages, and saves from a dialog", async () => {
    const club = await foundClub(admin, ['Ann', 'Bo']);
    const night = await club.played([[120], [80]]);
    const phone = await oldPhone();
    await phone.goto(`${site.origin}/sign-in?then=${club.path}/desk/rules`);
    await fill(phone, { Email: ADMIN.email, Password: ADMIN.password });
    await press(phone, 'Sign in');
    await press(phone, 'New variation');
    await phone.keyboard.press('Escape');
    await dialogsGone(phone);
    await press(phone, 'New variation');
    await fill(phone, { Name: 'Old rules' });
    await phone.keyboard.press('Escape');
    await press(phone, 'Keep it');
    await phone.getByText('Drop what you typed?').waitFor({ state: 'detached' });
    if (process.env.SCREENSHOTS)
      await phone.screenshot({ path: `${process.env.SCREENSHOTS}/old-dialog.png` });
    await press(phone, 'Save');
    await dialogsGone(phone);
    await see(phone, 'Old rules');

    await phone.goto(site.origin + night.path);
    await see(phone, 'Ann');
    await phone.goto(`${site.origin}${club.path}/desk/settings`);
    await phone.getByLabel('Time zone').selectOption('Europe/Copenhagen');
  });

  it('has, or is given, every web API that the pages name', () => {
    const { config } = ts.readConfigFile('web/tsconfig.json', ts.sys.readFile);
    const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, 'web');
    const program = ts.createProgram(fileNames, options);
    const checker = program.getTypeChecker();
    const newer = new Set();
    const visit = (node) => {
      const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      const declared = symbol ? symbol.valueDeclaration : undefined;
      if (declared && /lib\.dom|intl\.d\.ts$/.test(declared.getSourceFile().fileName)) {
        const holder = ts.findAncestor(declared.parent, (each) => 'name' in each);
        const owner = holder?.name.text ?? 'Window';
        const members = FEATURES[owner] ?? {};
        const feature = members[node.text] ?? members[`${node.text}_static`];
        if (isNewer(feature ?? (holder ? undefined : FEATURES[node.text])))
          newer.add(`${owner}.${node.text}`);
      }
      if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
    };
    for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
    expect(newer).toContain('AbortSignal.timeout');
    const given = /^(AbortSignal\.timeout|Intl\.supportedValuesOf|(Window\.)?HTMLDialogElement\b)/;
    expect([...newer].filter((name) => !given.test(name))).toEqual([]);
  });

  it('is sent no lookbehind, which cannot be lowered', () => {
    const scripts = readdirSync('dist/web/assets').filter((name) => name.endsWith('.js'));
    const holdsOne = (name) => /\(\?<[=!]/.test(readFileSync(`dist/web/assets/${name}`, 'utf8'));
    expect(scripts.filter(holdsOne)).toEqual([]);
  });
});

it('tells an older browser so', async () => {
  const phone = await site.device(PHONE);
  await phone.addInitScript(() => {
    window.Error = new Proxy(Error, {
      construct: (target, [message], type) => Reflect.construct(target, [message], type),
    });
  });
  await phone.goto(`${site.origin}/table#anything`);
  await see(phone, 'This browser is too old for Balut Club');
  await inspect(phone, 'too-old');
});

it('links to the licence of each library in the pages', async () => {
  const phone = await site.device(PHONE);
  await phone.goto(`${site.origin}/sign-in`);
  await press(phone, 'Licences', 'link');
  for (const name of ['preact', 'core-js', 'qrcode']) await see(phone, `## ${name} - `);
  await see(phone, 'Permission is hereby granted');
});
