// Each task's answer is a unit test. These follow one of each kind through the page, by keyboard.
import { expect, expectAccessible, pictureOf, settled, test, type } from './fixtures.ts';

test('a prediction hides its reveal until the reader commits, then moves over a ghost @firefox', async ({
  page,
}) => {
  await page.goto('filtering/');
  await settled(page, 'support-points');
  const task = page.locator('.prediction').first();
  const before = await pictureOf(task);
  await expect(task.getByRole('status')).toBeEmpty();
  await task.getByRole('button', { name: 'It holds more' }).press('Enter');
  await expect(task.getByRole('status')).toContainText('Not so. It holds the same.');
  await expect(task.locator('.ghost')).not.toHaveCount(0);
  expect(await pictureOf(task)).not.toBe(before);
  await task.getByRole('button', { name: 'Ask again' }).press('Enter');
  await expect(task.getByRole('status')).toBeEmpty();
  expect(await pictureOf(task)).toBe(before);
});

test('an exercise is checked from its own figure, and a live number follows the chapter’s', async ({
  page,
}) => {
  await page.goto('filtering/');
  await settled(page, 'support-points');
  const task = page.locator('.exercise').first();
  await task.getByRole('button', { name: 'Try it' }).press('Enter');
  const attempt = page.locator('.attempt');
  const verdict = attempt.locator('.verdict');
  await expect(verdict).toHaveText('Not yet.');
  await type(attempt.getByRole('textbox', { name: 'turn' }), 45);
  await expect(verdict).toHaveText('That’s it.');
  await type(attempt.getByRole('textbox', { name: 'Bend' }), 0);
  await expect(verdict).toContainText('“Bend” left as it started');
  await task.getByText('Worked answer').press('Enter');
  await task.getByRole('button', { name: 'Show it in the figure' }).press('Enter');
  await expect(verdict).toHaveText('That’s it.');
  await expectAccessible(page, attempt);
  await expect(page.locator('#support-points').getByRole('textbox', { name: 'turn' })).toHaveValue(
    '0',
  );

  const reading = page.locator('.reading', { hasText: 'against Kalman’s' });
  await page.locator('#gaussian-limit').getByRole('button', { name: 'Products' }).press('Enter');
  await expect(reading).toHaveText('0.833, against Kalman’s 0.833');
});
