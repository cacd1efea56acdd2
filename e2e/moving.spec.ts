// While a slider is held, the posterior's marks move without a render. At rest they are rendered.
import { centreOf, expect, pictureOf, settled, test } from './fixtures.ts';
import { PROJECTOR } from './presenter.ts';

const STATES = [
  {},
  { log: true },
  { loss: 'zero-one', prior: 'trapezoid', scale: 0.7 },
  { loss: 'cauchy', prior: 'two-peaked', data: '-2 0.3 2.5', scale: 0.3 },
];

/**
 * Runs in the page. Takes each of the evidence's sliders along its stops, held and then not, and
 * lists the stops at which the two pictures differ on the screen.
 */
async function stopsThatDiffer(figure) {
  const frame = () => new Promise(requestAnimationFrame);
  function onScreen(mark) {
    if (!mark.points) {
      const { x, y, width } = mark.getBoundingClientRect();
      // The digits of c follow later, and its label may hang from either end.
      return mark.matches('text[data-term=product]') ? [y] : [x, y, width];
    }
    const matrix = mark.getScreenCTM();
    return [...mark.points].map((p) => p.matrixTransform(matrix)).flatMap(({ x, y }) => [x, y]);
  }
  async function picturesAlong(slider) {
    const pictures = [];
    for (let stop = Number(slider.min); stop <= slider.max; stop += stop < 90 ? 3 : 20) {
      slider.value = stop;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((wake) => setTimeout(wake));
      const marks = figure.querySelectorAll(
        '.plot :is(polyline:not(.reach), path:not(.reach), line, text)',
      );
      pictures.push([stop, [...marks].flatMap(onScreen)]);
    }
    return pictures;
  }

  const differing = [];
  for (const slider of figure.querySelectorAll('[data-term=evidence] input[type=range]')) {
    const start = slider.value;
    slider.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
    await frame();
    await frame();
    const held = await picturesAlong(slider);
    slider.dispatchEvent(new PointerEvent('pointerup', { bubbles: true }));
    for (const [i, [stop, places]] of (await picturesAlong(slider)).entries()) {
      const [, heldPlaces] = held[i];
      const near = places.every((place, j) => Math.abs(place - heldPlaces[j]) < 1);
      if (!near || places.length !== heldPlaces.length) differing.push(stop);
    }
    slider.value = start;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }
  return differing;
}

for (const [host, start, prefix] of [
  ['a chapter', 'updating/', 'posterior.'],
  ['its own page', 'figure/posterior/', ''],
]) {
  test(`a held slider draws what a loose one does, in ${host}`, async ({ page }) => {
    for (const state of STATES) {
      const query = Object.entries(state).map(([name, value]) => [prefix + name, value]);
      await page.goto(`${start}?${new URLSearchParams(query)}`);
      const figure = await settled(page, 'posterior');
      await figure.scrollIntoViewIfNeeded();
      expect(await figure.evaluate(stopsThatDiffer), JSON.stringify(state)).toEqual([]);
    }
  });

  test(`no mark stays behind when a render undoes a drag, in ${host} @firefox`, async ({
    page,
  }) => {
    await page.goto(start);
    const figure = await settled(page, 'posterior');
    const { x, y } = await centreOf(figure.getByRole('slider', { name: 'Strength' }));
    const opening = await pictureOf(figure);
    const reset = figure.getByRole('button', { name: 'Reset' });
    // The press is by script, as a real one would itself move the thumb.
    await figure.getByRole('slider', { name: 'Strength' }).evaluate(async (slider) => {
      slider.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
      await new Promise((wake) => setTimeout(wake, 100));
      slider.stepDown(9);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    });
    expect(await pictureOf(figure)).not.toBe(opening);
    await reset.evaluate((button) => {
      button.dispatchEvent(new PointerEvent('pointerup', { bubbles: true }));
      button.click();
    });
    expect(await pictureOf(figure)).toBe(opening);

    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 50, y, { steps: 5 });
    const strength = await figure.getByRole('slider', { name: 'Strength' }).inputValue();
    expect(Number(strength)).toBeLessThan(70);
    // For these data, log c = −1.62 · 6w / (1 + 6w).
    const w = Number((1e-4 * 10 ** (strength / 20)).toPrecision(2));
    const c = Number(Math.exp((-1.62 * 6 * w) / (1 + 6 * w)).toPrecision(2));
    await expect(figure.locator('text[data-term=product]')).toHaveText(`productc = ${c}`);
  });
}

test('the marks keep their state, and fit, when the plot is resized in mid-drag', async ({
  page,
}) => {
  await page.goto('figure/posterior/');
  const figure = await settled(page, 'posterior');
  const { x, y } = await centreOf(figure.getByRole('slider', { name: 'Strength' }));
  const peak = async () => Math.round((await figure.locator('.mode').boundingBox()).x);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(figure.locator('svg[data-term=posterior]').first()).not.toHaveAttribute('viewBox');
  await page.mouse.move(x - 20, y);
  await figure.evaluate(async (element) => {
    element.style.width = '900px';
    await new Promise((wake) => setTimeout(wake, 300));
  });
  const held = await peak();
  await figure.dispatchEvent('pointercancel');
  await expect(figure.locator('svg[data-term=posterior]').first()).toHaveAttribute('viewBox');
  expect(Math.abs(held - (await peak()))).toBeLessThanOrEqual(1);
});

test('the additive plot follows a held slider', async ({ page }) => {
  await page.goto('figure/posterior/?additive=true');
  const figure = await settled(page, 'posterior');
  const { x, y } = await centreOf(figure.getByRole('slider', { name: 'Strength' }));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.waitForTimeout(100);
  const label = figure.locator('.density text');
  const before = await label.textContent();
  await page.mouse.move(x - 30, y, { steps: 3 });
  await expect(label).not.toHaveText(before);
});

test('a ghost that is pinned in mid-drag lies on its curves', async ({ page }) => {
  await page.setViewportSize(PROJECTOR);
  await page.goto('./');
  await (await settled(page, 'posterior')).getByRole('button', { name: 'Present' }).click();
  const figure = await settled(page.locator('dialog'), 'posterior');
  const ghostBox = async () => {
    await page.keyboard.press('g');
    const box = await figure
      .locator('.ghost path')
      .first()
      .evaluate((path) => {
        const { x, y, width, height } = path.getBBox();
        return [x, y, width, height].map(Math.round);
      });
    await page.keyboard.press('g');
    return box;
  };
  const atRest = await ghostBox();
  await figure.locator('.equation').dispatchEvent('pointerdown', { button: 0 });
  await expect(figure.locator('svg[data-term=posterior]').first()).not.toHaveAttribute('viewBox');
  expect(await ghostBox()).toEqual(atRest);
});
