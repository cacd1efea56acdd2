import { centreOf, expect, pictureOf, sentenceOf, settled, test } from './fixtures.ts';

const cutOf = async (figure) =>
  (await figure.locator('.sentence p').first().textContent())
    .match(/holds (\S+) to (\S+)\./)
    .slice(1)
    .map(Number);

test('a newcomer updates on Newcomb’s data, then stresses the orbit @firefox', async ({ page }) => {
  await page.goto('./');
  const figure = await settled(page, 'posterior');
  await figure.getByLabel('Data', { exact: true }).selectOption('newcomb');
  await figure.getByLabel('Prior', { exact: true }).selectOption('vacuous');
  await expect(sentenceOf(figure)).toContainText('most possible value is 26.21');
  await figure.getByLabel('Loss').selectOption('huber');
  await expect(sentenceOf(figure)).toContainText('most possible value is 27.');

  const slider = await centreOf(figure.getByRole('slider', { name: 'Strength' }));
  await page.mouse.move(slider.x - 50, slider.y);
  await page.mouse.down();
  let [from, to] = await cutOf(figure);
  for (const offset of [-25, 0, 25]) {
    const picture = await pictureOf(figure);
    await page.mouse.move(slider.x + offset, slider.y);
    await expect.poll(() => pictureOf(figure)).not.toBe(picture);
    await expect.poll(() => cutOf(figure)).not.toEqual([from, to]);
    const cut = await cutOf(figure);
    expect(cut[0]).toBeGreaterThan(from);
    expect(cut[1]).toBeLessThan(to);
    [from, to] = cut;
  }
  await page.mouse.up();

  await page.getByRole('navigation', { name: 'Chapters' }).getByText('Filtering').click();
  const orbit = await settled(page, 'orbit');
  await expect(sentenceOf(orbit)).toContainText('no conflict');
  // The page is responsive if it goes on drawing: the bar must be seen at several lengths.
  const lengthsDrawn = orbit.evaluate(async (element) => {
    const lengths = new Set();
    while (lengths.size === 0 || element.querySelector('progress')) {
      const bar = element.querySelector('progress');
      if (bar) lengths.add(bar.value);
      await new Promise(requestAnimationFrame);
    }
    return lengths.size;
  });
  await orbit.getByRole('button', { name: 'Stress' }).click();
  expect(await lengthsDrawn).toBeGreaterThan(2);
  expect(page.workers()).toHaveLength(1);
  await expect(sentenceOf(orbit)).toContainText(
    /UKF ends \S+\sm off, outside.*ESPF ends \S+\sm off, within.*once/,
  );
});

test('collapse opens on Table 1 as the paper prints it', async ({ page }) => {
  await page.goto('narrowing/');
  const table = (await settled(page, 'collapse')).getByRole('table', { name: 'Table 1' });
  await expect(table.getByRole('cell')).toHaveText(
    `1.000 1.000 0.500 0.500
     0.219 0.570 0.320 0.250
     0.150 0.470 0.320 0.150
     0.075 0.385 0.310 0.075`.split(/\s+/),
  );
});

test('a stroke on the imbalance figure changes only the points that it crosses @firefox', async ({
  page,
}) => {
  await page.goto('figure/imbalance/?rule=posterior');
  const figure = await settled(page, 'imbalance');
  const { x, y, width } = await figure.locator('.canvas').boundingBox();
  await page.mouse.move(x + 0.7 * width, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + 0.9 * width, y + 60);
  await page.mouse.up();
  await expect(figure.getByLabel('Rule for')).toHaveValue('drawn');
  await expect(sentenceOf(figure)).toContainText('Loss only');
});

test('a new input cancels the orbit run before it', async ({ page, embed }) => {
  await embed('<maxitive-figure name="orbit"></maxitive-figure>');
  const figure = await settled(page, 'orbit');
  const burnsShown = await page.locator('maxitive-figure').evaluate(async (element) => {
    const frame = () => new Promise(requestAnimationFrame);
    element.state = { burn: 5 };
    while (!element.shadowRoot.querySelector('progress')?.value) await frame();
    element.state = { burn: 7 };
    const shown = new Set([element.result.settings.burn]);
    while (!shown.has(7)) {
      await frame();
      shown.add(element.result.settings.burn);
    }
    return [...shown];
  });
  expect(burnsShown).toEqual([0, 7]);
  await expect(figure.getByRole('progressbar')).toHaveCount(0);
});

test('the orbit plays and pauses, keeps its picture while it computes, and says who is lost', async ({
  page,
}) => {
  await page.goto('figure/orbit/');
  const figure = await settled(page, 'orbit');
  const hour = async () =>
    Number(await figure.getByRole('slider', { name: 'Hour' }).getAttribute('aria-valuenow'));
  await figure.getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => (await hour()) > 1 && (await hour()) < 48).toBe(true);
  await figure.getByRole('button', { name: 'Pause' }).click();
  const picture = await pictureOf(figure);

  await figure.getByRole('button', { name: 'Run 20 seeds' }).click();
  await expect(figure.getByRole('progressbar')).toBeVisible();
  expect(await pictureOf(figure)).toBe(picture);
  await settled(page, 'orbit');
  await expect(figure.getByRole('img', { name: /ESPF: median 2\.\d\sm/ })).toBeVisible();

  await figure.getByRole('button', { name: 'Gate alone' }).click();
  await expect(sentenceOf(figure)).toContainText(
    /UKF ends .* ESPF lost the track at hour \d.*: \w/,
  );
});
