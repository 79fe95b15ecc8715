import { dialogsGone, press, see } from './browser';

export function importPageOf(site, admin) {
  return {
    async openPage(club, device?) {
      const page = await site.openAs(admin, `${club.path}/desk/files`, device);
      await see(page, 'Drop a spreadsheet here');
      return page;
    },
    list: async (club, things) => (await admin.read(`${club.path}/${things}`)).items,
  };
}

export async function importIt(page) {
  await press(page, 'Import it');
  await see(page, /^Imported /);
}

export function chooseFile(page, name, content) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return page.getByLabel('Choose a file').setInputFiles(file);
}

export async function dropFile(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const carried = new DataTransfer();
      carried.items.add(new File([content], fileName));
      return carried;
    },
    [name, text],
  );
  for (const type of ['dragover', 'drop'])
    await page.locator('h1').dispatchEvent(type, { dataTransfer });
}

/** As a spreadsheet copies them: text with tabs, and a table beside it. */
export function pasteCells(target, rows) {
  const text = rows.map((cells) => `${cells.join('\t')}\r\n`).join('');
  return target.evaluate((element, plain) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', plain);
    clipboardData.setData('text/html', '<table></table>');
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    element.dispatchEvent(event);
  }, text);
}

export const cellAt = (page, name) => page.locator(`td[data-place="${name}"]`);

export async function correctCell(page, name, text) {
  await cellAt(page, name).click();
  await page.getByLabel(`Cell ${name}`, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

export async function giveMeaning(page, letter, label) {
  await page.getByRole('button', { name: `Column ${letter}:` }).click();
  await page.getByRole('dialog').getByRole('button', { name: label }).first().click();
  await dialogsGone(page);
}

export const mayImport = (page) => page.getByRole('button', { name: 'Import it' }).isEnabled();

export async function shieldOf(admin, season) {
  const { standings } = await admin.read(`${season.path}/standings`);
  return standings.map(({ name, value }) => `${name} ${value}`);
}

export const answerUnder = (page, label) => page.getByLabel(label, { exact: true }).inputValue();
