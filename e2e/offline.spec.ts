import { copyFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PLANS } from '../src/chapters/teach/plans/index.ts';
import { test as base, CHAPTERS, expect, FIGURES, sentenceOf, settled, type } from './fixtures.ts';
import { expectToFit, PROJECTOR } from './presenter.ts';

const FILE = 'dist/site/maxitive-offline.html';

const test = base.extend({
  /** The address of a copy that has nothing beside it. A test fails if it asks for anything else. */
  stick: async ({ context }, use, info) => {
    const copy = info.outputPath('week 3 #1.html');
    copyFileSync(FILE, copy);
    const { href } = pathToFileURL(copy);
    const requests = [];
    context.on('request', (request) => requests.push(request.url().split('#')[0]));
    await use(href);
    expect(requests.filter((url) => url !== href && !/^(data|blob):/.test(url))).toEqual([]);
  },
});

test('the offline file holds every page, figure and font in 3 MB', async ({ page, stick }) => {
  expect(statSync(FILE).size).toBeLessThanOrEqual(3_000_000);
  await page.goto(stick);
  await settled(page, 'posterior');
  const missing = new Set(FIGURES.map(({ id }) => id));
  for (const { path } of CHAPTERS) {
    const link = page.locator(`.masthead a[href$="/${path}"]`);
    await link.dispatchEvent('click');
    await expect(link).toHaveAttribute('aria-current', 'page');
    await expect(page).toHaveURL(`${stick}#/${path}`);
    const live = page.locator('.band:has(.figure[data-live] .picture > :not(.notice))');
    for (const id of await live.evaluateAll((bands) => bands.map(({ id }) => id)))
      missing.delete(id);
  }
  expect([...missing]).toEqual([]);
  const families = await page.evaluate(async () =>
    (await Promise.all([...document.fonts].map((face) => face.load()))).map(({ family }) => family),
  );
  expect(families.join()).toMatch(/Source Serif.*Figtree.*KaTeX_Math/);
});

test('its hash keeps a figure’s state through a reload, going back and a new tab', async ({
  page,
  context,
  stick,
}) => {
  await page.goto(`${stick}#/teach/?posterior.w=2#posterior`);
  const figure = await settled(page, 'posterior');
  await expect(figure).toBeInViewport();
  const strength = figure.getByRole('textbox', { name: 'Strength' });
  await expect(strength).toHaveValue('2');
  await type(strength, 0);
  await expect(page).toHaveURL(/html#\/teach\/\?.*posterior\.w=0&.*#posterior$/);
  await page.reload();
  await expect(strength).toHaveValue('0');

  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.locator('.wordmark').click({ modifiers: ['ControlOrMeta'] }),
  ]);
  await expect(tab).toHaveURL(`${stick}#/`);
  await tab.close();
  await page.locator('.wordmark').click();
  await expect(strength).not.toHaveValue('0');
  await page.goBack();
  await expect(strength).toHaveValue('0');
});

test('it gives the 90-minute class on a small projector, with the orbit in a worker', async ({
  page,
  stick,
}) => {
  await page.setViewportSize(PROJECTOR);
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.goto(`${stick}#/teach/#plan=long&show=slides`);
  const presenter = page.locator('dialog');
  const answer = presenter.locator('.answer p');
  for (const { figure, answer: words } of PLANS.long.slides) {
    await expectToFit(page, figure);
    await expect(answer).toBeHidden();
    const { length } = workers;
    await page.keyboard.press('PageDown');
    await expect(answer.filter({ visible: true })).toHaveText(words);
    if (figure === 'orbit') {
      await expect(sentenceOf(presenter)).toContainText('reopened its model once');
      expect(workers.length).toBeGreaterThan(length);
    }
    await expectToFit(page, figure);
    await page.keyboard.press('PageDown');
  }
});

test('it keeps its place in a talk, and opens a deck’s file @firefox', async ({ page, stick }) => {
  await page.goto(`${stick}#/teach/#plan=short&show=slides`);
  const presenter = page.getByRole('dialog');
  await presenter.locator('[data-live]').waitFor();
  await page.keyboard.press('End');
  await expect(page).toHaveURL(/slide=5$/);
  await page.reload();
  await expect(presenter.getByRole('heading')).toHaveText(PLANS.short.slides[4].title);
  await page.keyboard.press('Escape');
  await page.locator('input[type=file]').setInputFiles('src/decks/version-1.json');
  await page.locator('#decks').getByRole('button', { name: 'Present' }).click();
  await expect(presenter.getByRole('heading')).toHaveText('Stronger data');
});
