import { expect, test } from './fixtures.ts';
import { weigh } from './weigh.js';

test('the front page loads at most 150 kB', async ({ page }) => {
  expect(await weigh(page, () => page.goto('./'))).toBeLessThanOrEqual(150);
});

test('a page that embeds posterior loads at most 45 kB', async ({ page, embed }) => {
  const open = () => embed('<maxitive-figure name="posterior"></maxitive-figure>');
  expect(await weigh(page, open)).toBeLessThanOrEqual(45);
});

test('so does posterior’s own page, which is the iframe embed', async ({ page }) => {
  expect(await weigh(page, () => page.goto('figure/posterior/'))).toBeLessThanOrEqual(45);
});
