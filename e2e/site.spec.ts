import {
  becomePhone,
  CHAPTERS,
  expect,
  expectAccessible,
  expectUsable,
  pictureOf,
  sentenceOf,
  settled,
  test,
} from './fixtures.ts';
import { layoutShift } from './layout-shift.js';

const PATHS = ['./', ...CHAPTERS.map(({ path }) => path)];
const WITH_PHRASES = CHAPTERS.filter(({ html }) => html.includes('href="?'));

/** Runs in the page. Lists the phrases whose figure did not take their values. */
async function followEach(phrases) {
  const pause = () => new Promise((wake) => setTimeout(wake));
  const canonical = (text) =>
    text
      ?.split(/[ ;]+/)
      .map((word) => (Number.isNaN(+word) ? word : +word))
      .join();
  const faults = [];
  for (const phrase of phrases) {
    phrase.click();
    await pause();
    const figure = document.querySelector(`${phrase.hash} .figure`);
    while (figure.hasAttribute('data-busy')) await pause();
    [...figure.querySelectorAll('button')]
      .find((button) => button.textContent === 'Copy link')
      .click();
    await pause();
    const state = new URLSearchParams(
      figure.querySelector('.link input').value.match(/\?([^#]*)/)[1],
    );
    const wanted = [...new URLSearchParams(phrase.search)];
    const taken = wanted.every(([key, value]) => canonical(state.get(key)) === canonical(value));
    if (!taken || figure.querySelector('[role=alert]')) faults.push(phrase.href);
  }
  return faults;
}

test('moving between pages does not reload, and going back restores the figure', async ({
  page,
}) => {
  await page.goto('index.html?posterior.w=2');
  await settled(page, 'posterior');
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));
  const links = await page.getByRole('navigation', { name: 'Chapters' }).getByRole('link').all();
  expect(links).toHaveLength(CHAPTERS.length);
  for (const link of links) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
    await expect(page).toHaveTitle(new RegExp(`^${await link.textContent()}`));
  }
  for (const _ of links) await page.goBack();
  await expect(page.getByRole('textbox', { name: 'Strength' })).toHaveValue('2');
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

for (const path of PATHS) {
  test(`${path} loads still, passes axe in light and dark, and fits any screen`, async ({
    page,
  }) => {
    await page.goto(path, { waitUntil: 'networkidle' });
    expect(await page.evaluate(layoutShift)).toBeLessThan(0.01);
    await page.locator('.actions .disclosure').evaluateAll((buttons) => {
      for (const button of buttons) button.click();
    });
    await expectAccessible(page);
    await expectUsable(page);
    // What 200% zoom leaves of this window.
    await page.setViewportSize({ width: 640, height: 450 });
    await expectUsable(page);
    await becomePhone(page);
    await page.getByRole('button', { name: 'Contents' }).click();
    await expectUsable(page);
    await page.keyboard.press('Escape');
    await expectAccessible(page);
  });
}

test('on a phone, the contents open by keyboard and close on arrival', async ({ page }) => {
  await becomePhone(page);
  await page.goto('./');
  await settled(page, 'posterior');
  await page.getByRole('button', { name: 'Contents' }).press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/^Possibility/);
  await expect(page.getByRole('navigation', { name: 'Chapters', exact: true })).toBeHidden();
});

for (const path of ['./', ...WITH_PHRASES.map((essay) => essay.path)]) {
  test(`each phrase in ${path} sets its figure, and leads back to itself`, async ({ page }) => {
    await page.goto(path);
    await page.locator('[data-live]').first().waitFor();
    const phrases = page.locator('a[href^="?"]');
    expect(await phrases.count()).toBeGreaterThan(0);
    expect(await phrases.evaluateAll(followEach)).toEqual([]);

    await phrases.first().click();
    await expect(await settled(page, page.url().match(/#([\w-]+)/)[1])).toBeInViewport();
    await page.getByRole('button', { name: 'Back to the text' }).click();
    await expect(phrases.first()).toBeFocused();
  });
}

test('a term in an equation shares its curve’s colour, and each lights the other', async ({
  page,
}) => {
  await page.goto('updating/');
  const figure = await settled(page, 'posterior');
  const term = page.locator('.formula [data-term=prior]').first();
  const curve = figure.locator('svg[data-term=prior]');
  await expect(curve.locator('.curve')).toHaveCSS(
    'stroke',
    await term.evaluate((e) => getComputedStyle(e).color),
  );
  await term.hover({ force: true });
  await expect(curve).toHaveAttribute('data-lit');
  await page.getByRole('heading', { level: 1 }).hover();
  await expect(term).not.toHaveAttribute('data-lit');
  await figure.getByRole('slider', { name: 'Prior’s peak' }).focus();
  await expect(term).toHaveAttribute('data-lit');
});

test('the choice of theme outlasts a reload', async ({ page }) => {
  await page.goto('./');
  await settled(page, 'posterior');
  const background = () =>
    page.locator('html').evaluate((e) => getComputedStyle(e).backgroundColor);
  const light = await background();
  await page.getByRole('button', { name: 'light and dark' }).click();
  const dark = await background();
  expect(dark).not.toBe(light);
  await page.reload();
  expect(await background()).toBe(dark);
});

test('a linked figure does not show its default picture while its code loads', async ({ page }) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/figure-*.js', (route) => released.then(() => route.continue()));
  await page.goto('updating/?posterior.w=0', { waitUntil: 'domcontentloaded' });
  await expect(page.locator('#posterior .picture')).toHaveCSS('visibility', 'hidden');
  release();
  await expect(sentenceOf(await settled(page, 'posterior'))).toContainText('c = 1');
});

test('a figure whose code is missing keeps its picture, and the page works', async ({
  page,
  complaints,
}) => {
  await page.route('**/assets/figure-*.js', (route) => route.abort());
  await page.goto('narrowing/');
  await expect(page.locator('#collapse').getByRole('alert')).toContainText('could not be started');
  expect(await pictureOf(page.locator('#collapse'))).toContain('step 3');
  await page.unrouteAll();
  await page.getByRole('navigation', { name: 'Chapters' }).getByText('Updating').click();
  await settled(page, 'posterior');
  for (const complaint of complaints.splice(0)) expect(complaint).toContain('Failed to load');
});

test('a figure that throws says so, and Reset brings it back', async ({ page }) => {
  await page.goto('updating/');
  const figure = await settled(page, 'posterior');
  const picture = await pictureOf(figure);
  const exp = await page.evaluateHandle(() => Math.exp);
  await page.evaluate(() => {
    Math.exp = () => {
      throw new Error('broken on purpose');
    };
  });
  await figure.getByRole('button', { name: 'Needle' }).click();
  await expect(figure.getByRole('alert')).toContainText('broken on purpose');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await exp.evaluate((original) => {
    Math.exp = original;
  });
  await figure.getByRole('button', { name: 'Reset' }).click();
  expect(await pictureOf(figure)).toBe(picture);
});
