import { readFile } from 'node:fs/promises';
import Papa from 'papaparse';
import {
  centreOf,
  expect,
  overwrite,
  pictureOf,
  sentenceOf,
  settled,
  test,
  type,
} from './fixtures.ts';

const csv = (name, text, encoding = 'utf8') => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(text, encoding),
});

/** y = 1 + 2x, give or take 1. */
const lineOf = (rows) =>
  `x,y\n${Array.from({ length: rows }, (_, i) => `${i >> 1},${1 + 2 * (i >> 1) + (i % 2 ? 1 : -1)}`).join('\n')}`;

async function openLab(page, path = 'lab/') {
  await page.goto(path);
  return settled(page, 'lab');
}

const give = (lab, file) => lab.locator('input[type=file]').setInputFiles(file);

async function saved(page, name) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  return readFile(await (await download).path());
}

test('a spreadsheet’s file is fitted, travels in the link, and reaches no server @firefox', async ({
  page,
}) => {
  const lab = await openLab(page);
  const requests = [];
  page.on('request', (request) => requests.push(request.url().split('#')[0]));
  const text = 'Messung\r\n\r\nZeit;Höhe\r\n1;2,5\r\n2;5\r\n3;NA\r\n4;10\r\n';
  await give(lab, csv('höhe.csv', text, 'latin1'));
  await expect(lab.getByText('4 rows, and 2 skipped. A link carries them.')).toBeVisible();
  await expect(lab.getByText('1 row left out for a missing number')).toBeVisible();
  await lab.getByLabel('Model', { exact: true }).selectOption('slope');
  await expect(sentenceOf(lab)).toContainText('The most possible θ is 2.5,');

  await expect(page).toHaveURL(/lab\/#\?.*lab\.model=slope/);
  await page.reload();
  await expect(sentenceOf(await settled(page, 'lab'))).toContainText('θ is 2.5,');
  await expect(lab.getByLabel('Column for y')).toHaveValue('Höhe');
  expect(requests.filter((url) => /\?|Zeit/.test(url))).toEqual([]);
});

test('pasted and dropped cells are read, and an ambiguous table replaces nothing', async ({
  page,
}) => {
  const lab = await openLab(page);
  const paste = (text) =>
    lab.getByLabel('Paste cells').evaluate((field, cells) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', cells);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  await paste('weight\n4\n6\n11\n');
  await expect(sentenceOf(lab)).toContainText('θ is 7,');
  await paste('a\tb\n1\t1,234\n2\t987\n');
  await expect(lab.getByRole('alert')).toContainText('could mark thousands or decimals');
  await expect(sentenceOf(lab)).toContainText('θ is 7,');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['v\n1\n3\n'], 'dropped.csv'));
    return transfer;
  });
  await lab.locator('.picture').dispatchEvent('drop', { dataTransfer });
  await expect(sentenceOf(lab)).toContainText('θ is 2,');
  await lab.getByRole('button', { name: 'Reset' }).click();
  await lab.getByLabel('Table', { exact: true }).selectOption({ label: 'Pasted' });
  await expect(lab.getByRole('columnheader', { name: 'weight' })).toBeVisible();
  await lab.getByRole('button', { name: 'Remove it' }).click();
  await expect(lab.getByRole('option', { name: 'Pasted' })).toHaveCount(0);
});

test('a formula is typeset as typed, and a fault is marked over the last good plot @firefox', async ({
  page,
}) => {
  const lab = await openLab(page);
  const model = lab.getByLabel('Model, as a formula');
  await overwrite(model, 'slope * x**k');
  await expect(model).toHaveValue('slope * x**k');
  await expect(lab.locator('[data-parameter=model] msup')).toHaveText('xk');
  await expect(sentenceOf(lab)).toContainText('The most possible k is 1.549');
  const picture = await pictureOf(await settled(page, 'lab'));

  await model.pressSequentially(')');
  await expect(lab.locator('mark')).toHaveText(')');
  await expect(sentenceOf(lab)).toContainText('fault at character 13');
  expect(await pictureOf(lab)).toBe(picture);

  await overwrite(model, 'θ x + c');
  await lab.getByRole('button', { name: 'More' }).click();
  await type(lab.getByLabel('Unknowns'), 'theta');
  await type(lab.getByLabel('c, typed'), 0);
  await expect(sentenceOf(lab)).toContainText('θ is 2.909,');
  await type(lab.getByLabel('Range of θ'), '3 to 4');
  await expect(sentenceOf(lab)).toContainText(/θ is 3, .* reaches the end of its range/);
});

test('a large table outlasts a reload, and a drag weighs its losses again until release', async ({
  page,
  browser,
}) => {
  const lab = await openLab(page);
  await give(lab, csv('large.csv', lineOf(20_000)));
  await expect(lab.getByText(/20,000 rows\. They are too many for a link/)).toBeVisible();
  await expect(page).toHaveURL(/table=kept-/);
  await page.reload();
  await expect(sentenceOf(await settled(page, 'lab'))).toContainText('b is 2,');

  const before = await pictureOf(lab);
  const slider = await centreOf(lab.getByRole('slider', { name: 'Strength' }));
  await page.mouse.move(slider.x, slider.y);
  await page.mouse.down();
  await page.mouse.move(slider.x + 40, slider.y, { steps: 3 });
  await expect(sentenceOf(lab)).toContainText('is about');
  await expect(lab).not.toHaveAttribute('data-busy');
  expect(await pictureOf(lab)).not.toBe(before);
  await page.mouse.up();
  await expect(sentenceOf(lab)).not.toContainText('about');

  const elsewhere = await browser.newPage();
  await expect(sentenceOf(await openLab(elsewhere, page.url()))).toContainText(
    'too large to travel',
  );
  await give(elsewhere, { ...csv('work.json', ''), buffer: await saved(page, 'Save a lab file') });
  await expect(sentenceOf(elsewhere.locator('.lab-figure'))).toHaveText(
    await sentenceOf(lab).textContent(),
  );
  await elsewhere.close();
});

test('long work can be cancelled and resumed, and a damaged lab file replaces nothing', async ({
  page,
}) => {
  const lab = await openLab(page, 'figure/lab/#?loss=cauchy&calibrate=true');
  await give(lab, csv('large.csv', lineOf(200_000)));
  await expect(page).toHaveURL(/table=kept-/);
  await lab.locator('.progress').getByRole('button', { name: 'Cancel' }).click();
  await expect(lab.getByText('Stopped. The plot is out of date.')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
  await lab.getByRole('button', { name: 'Resume' }).click();
  await expect(lab.getByRole('progressbar')).toBeVisible();

  await lab.getByRole('button', { name: 'Poisson' }).click();
  const stored = await readFile('src/figures/lab/data/version-1.json', 'utf8');
  await give(lab, csv('old.json', stored.replace('"0.2"', '"2"')));
  await expect(lab.getByRole('alert')).toContainText('In alpha, 2 is not between');
  await expect(sentenceOf(lab)).toContainText('λ is 4.27');
  await give(lab, csv('old.json', stored));
  // Its loss is flat from 0 to 2.5, so the peak is the prior's.
  await expect(sentenceOf(lab)).toContainText('θ is 2, and its 0.2-cut is 0 to 2.68');
});

test('column names and formulas stay text, in the page and in the spreadsheet', async ({
  page,
}) => {
  const lab = await openLab(page);
  const [x, y] = ['<img src=x onerror=alert(1)>', '=HYPERLINK(1)'];
  await give(lab, csv('@odd.csv', `${x},${y}\n1,-2\n2,-5\n3,-6\n`));
  await lab.getByLabel('Model, as a formula').fill(`-θ "${x}"`);
  await expect(sentenceOf(lab)).toContainText('θ is 2.143,');
  await expect(lab.getByRole('columnheader', { name: x })).toBeVisible();
  await expect(lab.locator('img')).toHaveCount(0);

  const numbers = String(await saved(page, 'Download the numbers'));
  const [first] = Papa.parse(numbers, { header: true }).data;
  expect(Number(first['unknown1.mode'])).toBeCloseTo(30 / 14, 9);
  expect(first).toMatchObject({
    'setting.y': `'${y}`,
    'setting.model': `'-θ "${x}"`,
    'setting.table': "'@odd.csv",
  });
});
