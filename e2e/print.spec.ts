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
    for (const { path } of CHAPTERS) {
      await page.emulateMedia({ media: 'screen' });
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.locator('.actions:visible, .presets:visible')).toHaveCount(0);
      await page.emulateMedia({ media: 'print' });
      await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
      await expect(page.locator('html')).toHaveCSS('color', 'rgb(32, 33, 39)');
      await expect(page.locator('nav:visible')).toHaveCount(0);
      await expectNoSidewaysScroll(page);
      figures.push(...(await figuresOn(page)));
    }
    expect(new Set(figures.map(({ id }) => id))).toEqual(new Set(FIGURES.map(({ id }) => id)));
    expect(figures.filter(({ tall }) => tall)).toEqual([]);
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
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('#site')).toBeHidden();
  await expect(sheet.getByRole('button', { name: 'Print' })).toBeHidden();
});
