import {
  CHAPTERS,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  FIGURES,
  test,
} from './fixtures.ts';

// A4 within a printer's usual margins, in CSS pixels.
const PAPER = { width: 718, height: 1047 };

const BUTTONS = '.actions, .presets, .play, .picture-buttons';

const countShown = (page, selector) =>
  page.evaluate(
    (css) => [...document.querySelectorAll(css)].filter((e) => e.checkVisibility()).length,
    selector,
  );

/** The figures that are drawn, and of those the ones that no sheet could hold. */
const figuresOn = (page) =>
  page.locator('.band[id] .figure').evaluateAll(
    (figures, { height }) =>
      figures
        .filter((figure) => figure.querySelector('.picture').offsetHeight > 50)
        .map((figure) => ({
          id: figure.closest('.band').id,
          tall: figure.offsetHeight > height,
        })),
    PAPER,
  );

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PAPER, colorScheme: 'dark' });

  test('every page reads and prints, dark on white, with each figure on one sheet', async ({
    page,
  }) => {
    const figures = [];
    await page.emulateMedia({ media: 'print' });
    for (const { path } of CHAPTERS) {
      await page.goto(path);
      await expect(page.locator('h1')).toBeVisible();
      await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
      await expect(page.locator('html')).toHaveCSS('color', 'rgb(32, 33, 39)');
      expect(await countShown(page, `nav, ${BUTTONS}`)).toBe(0);
      expect(await countShown(page, '.unplayed')).toBe(await countShown(page, '.prediction'));
      await expectNoSidewaysScroll(page);
      figures.push(...(await figuresOn(page)));
    }
    expect(new Set(figures.map(({ id }) => id))).toEqual(new Set(FIGURES.map(({ id }) => id)));
    expect(figures.filter(({ tall }) => tall)).toEqual([]);

    await page.emulateMedia({ media: 'screen' });
    await page.goto('information/');
    expect(await countShown(page, BUTTONS)).toBe(0);
    await expect(page.locator('.unplayed').first()).toContainText('Answer. It does both.', {
      useInnerText: true,
    });
  });
});

test('a worksheet prints its figures and no answer, and the answers have their own sheet', async ({
  page,
}) => {
  await page.goto('teach/');
  const plan = page.locator('.plan').first();
  await plan.getByRole('button', { name: 'Answers' }).click();
  const sheet = page.locator('.worksheet');
  const count = Number.parseInt(await plan.locator('summary').textContent(), 10);
  await expect(sheet.getByText('Answer.')).toHaveCount(count);
  await expect(sheet.locator('.sentence')).toHaveCount(count);
  await sheet.getByRole('button', { name: 'Close' }).click();
  await expect(plan.getByRole('button', { name: 'Answers' })).toBeFocused();

  await plan.getByRole('button', { name: 'Worksheet' }).click();
  await expect(sheet.locator('.picture')).toHaveCount(count);
  await expect(sheet.locator('.sentence').or(sheet.getByText('Answer.'))).toHaveCount(0);
  await expectAccessible(page, sheet);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#site')).toBeHidden();
  await expect(sheet.getByRole('button', { name: 'Print' })).toBeHidden();
});
