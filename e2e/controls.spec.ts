import { centreOf, expect, sentenceOf, settled, test, type } from './fixtures.ts';

const query = (page, key) => new URL(page.url()).searchParams.get(key);

test('a typed value may have a decimal comma, and a bad one stays with its reason', async ({
  page,
}) => {
  await page.goto('updating/');
  const figure = await settled(page, 'posterior');
  const field = figure.getByRole('textbox', { name: 'Strength' });
  await type(field, '2,5');
  await expect(field).toHaveValue('2.5');
  await type(field, '-1');
  await expect(figure.getByRole('alert')).toContainText('-1 is not between 0 and');
  await expect(field).toHaveValue('-1');
  await expect(figure.getByRole('slider', { name: 'Strength' })).toHaveAttribute(
    'aria-valuetext',
    '2.5',
  );
});

test('a row of a table may be mended one cell at a time, and Reset drops what was refused', async ({
  page,
}) => {
  await page.goto('figure/collapse/');
  const figure = await settled(page, 'collapse');
  await type(figure.getByLabel('a of observation 3'), '0,38');
  await expect(figure.getByRole('alert')).toContainText('a (0.38) must not be above b (0.36)');
  await type(figure.getByLabel('b of observation 3'), '0,4');
  await expect.poll(() => query(page, 'observations')).toMatch(/;0.38 0.4 0.05$/);
  await type(figure.getByRole('textbox', { name: 'Step' }), 'four');
  await figure.getByRole('button', { name: 'Reset' }).click();
  await expect(figure.getByRole('alert')).toHaveCount(0);
});

test('a value of 0 survives a reload, and Reset clears the address', async ({ page }) => {
  await page.goto('updating/?from=elsewhere');
  const figure = await settled(page, 'posterior');
  await figure.getByRole('slider', { name: 'Strength' }).press('Home');
  await expect.poll(() => query(page, 'posterior.w')).toBe('0');
  await page.reload();
  await expect(figure.getByRole('textbox', { name: 'Strength' })).toHaveValue('0');
  await figure.getByRole('button', { name: 'Reset' }).click();
  await expect(page).toHaveURL(/\/\?from=elsewhere$/);
});

for (const [path, prefix] of [
  ['updating/', 'posterior.'],
  ['figure/posterior/', ''],
]) {
  test(`${path} names each bad value in a link, as text, and loads the rest`, async ({ page }) => {
    const values = { w: '1e9', loss: '<img src=x>', alpha: '0.5' };
    await page.goto(
      `${path}?${new URLSearchParams(Object.entries(values).map(([name, text]) => [prefix + name, text]))}`,
    );
    const figure = await settled(page, 'posterior');
    await expect(figure.getByRole('alert').locator('p')).toContainText([
      /w: 1000000000 is not between/,
      /loss: “<img src=x>” is not one of/,
    ]);
    await expect(sentenceOf(figure)).toContainText('α = 0.5');
  });
}

test('a handle follows the mouse under a CSS transform, and a deck hears no arrow keys', async ({
  page,
  embed,
}) => {
  await embed(
    '<div style="transform:scale(.6)"><maxitive-figure name="posterior"></maxitive-figure></div>',
  );
  const handle = (await settled(page, 'posterior')).getByRole('slider', { name: 'Data point 1' });
  const { x, y } = await centreOf(handle);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 120, y + 30, { steps: 4 });
  await page.mouse.up();
  expect(Math.abs((await centreOf(handle)).x - (x - 120))).toBeLessThan(3);

  await page.evaluate(() =>
    addEventListener('keydown', () => console.error('The deck turned a page')),
  );
  await handle.press('ArrowRight');
});

test('the address waits for the end of a drag', async ({ page }) => {
  await page.clock.install();
  await page.goto('updating/');
  const { x, y } = await centreOf(
    (await settled(page, 'posterior')).getByRole('slider', { name: 'Data point 1' }),
  );
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 100, y);
  await page.clock.runFor(2000);
  expect(query(page, 'posterior.data')).toBeNull();
  await page.mouse.up();
  await expect.poll(() => query(page, 'posterior.data')).toMatch(/^-/);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 700 } });

  async function swipe(page, { x, y }, dx, dy) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (const share of [0.25, 0.5, 0.75, 1])
      await touch('touchMove', [{ x: x + share * dx, y: y + share * dy }]);
    await touch('touchEnd', []);
  }

  test('a finger moves a handle', async ({ page }) => {
    await page.goto('updating/');
    const handle = (await settled(page, 'posterior')).getByRole('slider', { name: 'Prior’s peak' });
    const start = await centreOf(handle);
    await swipe(page, start, -60, 0);
    await expect.poll(async () => (await centreOf(handle)).x).toBeLessThan(start.x - 55);
  });

  test('a swipe up a drawing surface scrolls, and one across it draws', async ({ page }) => {
    await page.goto('information/#imbalance');
    const figure = await settled(page, 'imbalance');
    const spot = async () => {
      const { x, y } = await centreOf(figure.locator('.canvas'));
      return { x: x - 90, y };
    };

    const [start, scrolled] = [await spot(), await page.evaluate(() => scrollY)];
    await swipe(page, start, 0, -100);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled);
    await expect(figure.getByLabel('Rule for')).toHaveValue('shift');
    await page.goto('figure/imbalance/');
    await settled(page, 'imbalance');
    await swipe(page, await spot(), 60, 0);
    await expect(figure.getByLabel('Rule for')).toHaveValue('drawn');
  });
});
