import { readFileSync } from 'node:fs';
import {
  centreOf,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FIGURES,
  overwrite,
  pictureOf,
  settled,
  test,
  type,
} from './fixtures.ts';
import { offeredBy } from './offered.ts';
import { expectToFit, PROJECTOR } from './presenter.ts';

const FILE = JSON.parse(readFileSync('src/decks/version-1.json', 'utf8'));

test.use({ viewport: PROJECTOR });

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const field = (scope, name) => scope.getByRole('textbox', { name });
const titles = (page) => page.getByRole('list', { name: 'Slides' }).getByRole('button');

async function openFile(page, content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const file = { name: 'week.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('#decks input[type=file]').setInputFiles(file);
  return page.locator('#decks');
}

const savedFile = async (page) =>
  JSON.parse(await offeredBy(button(page.locator('#decks'), 'Save file')));

test('a figure fills the screen, with a ghost and an undo of whole drags @firefox', async ({
  page,
}) => {
  await page.goto('./?posterior.w=2');
  const inPage = await settled(page, 'posterior');
  const stroke = (figure) =>
    figure
      .locator('svg[data-term=prior] .curve')
      .evaluate((curve) =>
        Number.parseFloat(getComputedStyle(curve).strokeWidth.replace('calc(', '')),
      );
  const thin = await stroke(inPage);
  await button(inPage, 'Present').click();
  const presenter = page.getByRole('dialog');
  const figure = await settled(page.locator('dialog'), 'posterior');
  await expect(figure).toBeInViewport({ ratio: 1 });
  await expect.poll(() => stroke(figure)).toBeGreaterThan(1.6 * thin);

  await page.keyboard.press('g');
  const ghost = await figure.locator('.ghost').first().innerHTML();
  const before = await pictureOf(figure);
  const { x, y } = await centreOf(figure.getByRole('slider', { name: 'Prior’s peak' }));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 40, y, { steps: 3 });
  await page.waitForTimeout(400);
  await page.mouse.move(x - 80, y, { steps: 3 });
  await page.mouse.up();
  expect(await pictureOf(figure)).not.toBe(before);
  expect(await figure.locator('.ghost').first().innerHTML()).toBe(ghost);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await pictureOf(figure)).toBe(before);

  await type(field(figure, 'Strength'), 3);
  await button(presenter, 'Close Esc').click();
  await expect(field(inPage, 'Strength')).toHaveValue('3');
  await expect(button(inPage, 'Present')).toBeFocused();
});

test('a clicker reveals and steps, even from a control, and words stay words @firefox', async ({
  page,
}) => {
  await page.goto('teach/');
  await button(await openFile(page, FILE), 'Present').click();
  const presenter = page.getByRole('dialog', { name: FILE.title });
  const [answer, strength] = [presenter.getByText('It falls.'), field(presenter, 'Strength')];
  await expect(strength).toHaveValue('1');
  await expect(answer).toBeHidden();
  await expect(presenter.locator('.sentence')).toBeHidden();

  await presenter.getByRole('slider', { name: 'Strength' }).press('PageDown');
  await expect(answer).toBeVisible();
  await expect(strength).toHaveValue('2');
  await expect(presenter.locator('.ghost')).not.toHaveCount(0);
  await page.keyboard.press('n');
  await expect(presenter.getByRole('note')).toContainText('<img src=x>');
  await expectAccessible(page, presenter);
  await page.keyboard.press('PageUp');
  await expect(strength).toHaveValue('1');

  await presenter.getByRole('slider', { name: 'Level' }).last().click();
  for (const key of ['b', 'ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect(strength).toHaveValue('0');
  await page.reload();
  await expect(presenter.getByRole('heading')).toHaveText('No data');
  await page.keyboard.press('Escape');
  await expect(presenter).toHaveCount(0);
});

test('a deck is built from two tabs, reordered, saved and shared @firefox', async ({
  page,
  context,
}) => {
  await page.goto('teach/');
  const desk = page.locator('#decks');
  await button(await settled(page, 'posterior'), 'Add to deck').click();
  await overwrite(field(desk, /^Title/), 'First');
  const tab = await context.newPage();
  await tab.goto('./?posterior.w=0');
  await button(await settled(tab, 'posterior'), 'Add to deck').click();
  await expect(tab.getByText('Added to “My deck” as slide 2')).toBeVisible();

  await titles(page).nth(1).click();
  await overwrite(field(desk, /^Title/), 'Second');
  await button(desk, 'Move up').click();
  await desk.getByLabel('moves at the reveal').check();
  await type(field(desk, 'Strength'), 5);
  await button(desk, 'Remove').click();
  await button(desk, 'Bring back “Second”').click();
  await page.reload();
  await expect(titles(page)).toHaveText(['Second', 'First']);
  const file = await savedFile(page);
  expect(file).toMatchObject({
    version: 1,
    slides: [{ values: { w: '0', prior: 'gaussian' }, revealed: { w: '5' } }, {}],
  });

  await button(desk, 'Share link').click();
  const link = await field(desk, 'It holds the answers').inputValue();
  await overwrite(field(desk, 'Deck’s title'), 'Changed since');
  await tab.goto(link);
  await expect(tab.locator('.shared').getByRole('heading')).toHaveText('My deck');
  await expect(field(tab, 'Deck’s title')).toHaveValue('Changed since');
  await button(tab.locator('.shared'), 'Edit a copy').click();
  await expect(desk.getByLabel('Deck', { exact: true }).getByRole('option')).toHaveText([
    'Changed since',
    'My deck',
  ]);
  expect(await savedFile(page)).toEqual(file);
  await expectAccessible(page, desk);
  await page.setViewportSize({ width: 320, height: 700 });
  await expectNoSidewaysScroll(page);
});

test('a damaged or newer file or link says so, and replaces nothing', async ({ page }) => {
  await page.goto('teach/');
  await openFile(page, FILE);
  await expect(titles(page)).toHaveCount(2);
  await openFile(page, JSON.stringify(FILE).slice(0, 200));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await openFile(page, { ...FILE, version: 2 });
  await expect(page.getByRole('alert')).toContainText('needs a newer Maxitive');
  await page.goto('teach/#deck=H4sIAAAA');
  await expect(page.getByRole('alert').first()).toContainText('cut short or damaged');
  expect(await savedFile(page)).toEqual(FILE);
});

test('a slide keeps a value or a figure that does not load, and says so', async ({ page }) => {
  await page.goto('teach/');
  const [, slide] = FILE.slides;
  const values = { loss: 'hinge', gone: '1', w: '2' };
  const slides = [
    { ...slide, values },
    { ...slide, figure: 'later' },
  ];
  const desk = await openFile(page, { ...FILE, slides });
  await type(field(desk, 'Strength'), 3);
  await expect(desk.getByRole('alert')).toContainText('“hinge” is not one of');
  await titles(page).nth(1).click();
  await expect(desk.getByRole('alert')).toContainText('no figure named “later”');
  expect((await savedFile(page)).slides).toMatchObject([
    { values: { ...values, w: '3' } },
    slides[1],
  ]);
  await button(desk, 'Present').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no such setting');
});

test('every figure fits a small projector in large type, and so do its tables', async ({
  page,
}) => {
  await page.goto('teach/');
  const slides = FIGURES.map(({ id }) => ({ ...FILE.slides[1], figure: id, values: {} }));
  await button(await openFile(page, { ...FILE, slides }), 'Present').click();
  const presenter = page.locator('dialog');
  for (const { id } of FIGURES) {
    await expectToFit(page, id);
    if (await presenter.locator('.details').count()) {
      await page.keyboard.press('t');
      await expect(presenter.locator('.details')).toBeVisible();
      await expect(presenter.locator('.picture')).toBeHidden();
      await expectToFit(page, id);
    }
    await page.keyboard.press('PageDown');
  }
});
