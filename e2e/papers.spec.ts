// That every link reaches its anchor and sets its figure is a unit test. These follow one by hand.
import { expect, expectAccessible, overwrite, settled, test } from './fixtures.ts';

test('a reader finds an equation, sees it move, and comes back @firefox', async ({ page }) => {
  await page.goto('papers/');
  const search = page.getByRole('searchbox');
  await expect(search).toBeEnabled();
  await overwrite(search, 'eq 4 of Geometry');
  await expect(page.getByRole('main').getByRole('status')).toHaveText('1 match');
  await page.locator('#g-eq-4').getByRole('link').first().click();
  const figure = await settled(page, 'choquet');
  await expect(figure).toBeInViewport();
  await expect(figure.locator('[data-parameter=level] input[type=text]')).toHaveValue('0.4');

  await page.goBack();
  await expect(search).toHaveValue('eq 4 of Geometry');
  await page.goForward();
  await page
    .locator('#choquet .sources')
    .getByRole('link', { name: /^Eqs?\. 4/ })
    .click();
  await expect(page.locator('#g-eq-4')).toBeFocused();
  await expect(page.locator('#g-eq-4')).toBeInViewport();
});

test('pointing at a symbol, or focusing its formula, shows what it means', async ({ page }) => {
  await page.goto('narrowing/');
  await settled(page, 'choquet');
  const tip = page.getByRole('tooltip');
  const symbol = page.locator('.inline-formula [data-meaning]').first();
  await symbol.hover();
  await expect(tip).toContainText(await symbol.getAttribute('data-meaning'));
  await expectAccessible(page, tip);
  await page.keyboard.press('Escape');
  await expect(tip).toBeHidden();

  const stop = page.locator(':is(.formula, .inline-formula)[tabindex="0"]').first();
  await stop.focus();
  await page.keyboard.press('ArrowRight');
  await expect(stop).not.toBeFocused();
  const meaning = await page.locator(':focus [data-meaning]').first().getAttribute('data-meaning');
  await expect(tip).toContainText(meaning);
});
